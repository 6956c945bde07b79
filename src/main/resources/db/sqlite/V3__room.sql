-- The room that each client's jobs take, as in db/migration/V5__room.sql.
alter table plan_job add column room integer generated always as (
  512 + length(cast(request as blob))
  + case when state in ('QUEUED', 'RUNNING') then 32768 else coalesce(length(cast(result as blob)), 0) end
) virtual;

create table job_room (client text primary key, bytes integer not null);
insert into job_room select coalesce(client, ''), sum(room) from plan_job group by 1;

create trigger room_of_new_job after insert on plan_job begin
  insert into job_room values (coalesce(new.client, ''), new.room)
  on conflict (client) do update set bytes = bytes + new.room;
end;

create trigger room_of_changed_job after update on plan_job when new.room <> old.room begin
  update job_room set bytes = bytes + new.room - old.room where client = coalesce(new.client, '');
end;

create trigger room_of_deleted_job after delete on plan_job begin
  update job_room set bytes = bytes - old.room where client = coalesce(old.client, '');
  delete from job_room where client = coalesce(old.client, '') and bytes <= 0;
end;
