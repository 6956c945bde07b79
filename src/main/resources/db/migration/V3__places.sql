-- Whose a job is, until it ends, and its place in the queue. A request can be as large as its body.
drop table job_share;
alter table plan_job
  add column client varchar(64),
  add column place integer not null default 0,
  alter column request type text,
  alter column result type text;

alter table scheduled_tasks alter column priority type integer;

-- The queue of the jobs that look quick. scheduled_tasks keeps the others.
create table quick_tasks (like scheduled_tasks including all);

-- Every job that has not ended is in the queue, and has a priority.
update scheduled_tasks set priority = 0;
insert into scheduled_tasks (task_name, task_instance, execution_time, picked, version, priority)
select 'plan', cast(id as varchar), created_at, false, 1, 0
from plan_job where state in ('QUEUED', 'RUNNING')
on conflict do nothing;
