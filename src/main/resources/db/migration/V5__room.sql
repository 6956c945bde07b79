-- The room that a job takes: its row and index entries, its request, and its result. Until the job
-- ends, 32 KB stand in for the result.
create function room(job plan_job) returns bigint language sql immutable as $$
  select 512::bigint + octet_length(job.request)
    + case when job.state in ('QUEUED', 'RUNNING') then 32768 else coalesce(octet_length(job.result), 0) end
$$;

-- The sum for each client that has jobs. Jobs that ended before this migration have no client, and
-- count under the empty name.
create table job_room (client varchar(64) primary key, bytes bigint not null);
insert into job_room select coalesce(client, ''), sum(room(plan_job)) from plan_job group by 1;

-- A trigger keeps the sums right, whichever statement changes a job. A job's client never changes.
create function count_room() returns trigger language plpgsql as $$
declare
  owner varchar := coalesce(new.client, old.client, '');
  change bigint := coalesce(room(new), 0) - coalesce(room(old), 0);
begin
  if change <> 0 then
    insert into job_room values (owner, change)
    on conflict (client) do update set bytes = job_room.bytes + change;
    delete from job_room where client = owner and bytes <= 0;
  end if;
  return null;
end
$$;
create trigger count_room after insert or update or delete on plan_job
for each row execute function count_room();
