-- The tables of db/migration, for SQLite. Times are milliseconds since 1970.
create table plan_job (
  id text primary key,
  idempotency_digest text unique,
  state text not null,
  client text,
  place integer not null default 0,
  attempt integer not null,
  crashes integer not null,
  cancel_requested boolean not null,
  created_at timestamp not null,
  expires_at timestamp not null,
  error text,
  request text not null,
  result text
);
create index plan_job_state on plan_job (state, expires_at);

-- db-scheduler's two queues: a row in one of them for each job that is waiting or running.
create table scheduled_tasks (
  task_name text not null,
  task_instance text not null,
  task_data blob,
  execution_time timestamp not null,
  picked boolean not null,
  picked_by text,
  last_success timestamp,
  last_failure timestamp,
  consecutive_failures integer,
  last_heartbeat timestamp,
  version integer not null,
  priority integer,
  primary key (task_name, task_instance)
);
create table quick_tasks (
  task_name text not null,
  task_instance text not null,
  task_data blob,
  execution_time timestamp not null,
  picked boolean not null,
  picked_by text,
  last_success timestamp,
  last_failure timestamp,
  consecutive_failures integer,
  last_heartbeat timestamp,
  version integer not null,
  priority integer,
  primary key (task_name, task_instance)
);
