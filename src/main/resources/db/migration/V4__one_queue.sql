-- All jobs now wait in scheduled_tasks. One that a killed replica was running is not marked as picked
-- there, so it starts again at once.
insert into scheduled_tasks (task_name, task_instance, execution_time, picked, version, priority)
select task_name, task_instance, execution_time, false, 1, priority from quick_tasks where true
on conflict do nothing;
drop table quick_tasks;
