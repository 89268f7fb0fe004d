-- What servers tell each other. None of it is health data, and the `unlogged` part is not worth keeping after a crash.

-- A lease is held for as long as its row exists. Whoever finds one expired deletes it.
create unlogged table private.leases (
  user_id uuid not null references auth.users on delete cascade,
  kind text not null,
  id text not null,
  holder uuid not null unique,
  state json,
  stop_asked boolean not null default false,
  message json,
  expires_at timestamptz not null,
  primary key (user_id, kind, id)
);
call private.open_own_rows('private.leases', 'hale_server');
-- A server renews all its leases at once, outside anyone's transaction.
create policy between_servers on private.leases to hale_server using ((select auth.uid()) is null);

create unlogged table private.request_counts (
  user_id uuid primary key references auth.users on delete cascade,
  since timestamptz not null,
  count integer not null
);
call private.open_own_rows('private.request_counts', 'hale_server');

-- People whose medicines need checking, because a client changed an entry or a plan directly.
create table private.direct_writes (
  user_id uuid primary key references auth.users on delete cascade,
  due_at timestamptz not null
);
call private.open_own_rows('private.direct_writes', 'hale_server');
create policy between_servers on private.direct_writes to hale_server using ((select auth.uid()) is null);

create function private.note_direct_write() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if current_setting('role') = 'authenticated'
    and coalesce(new.object_type, old.object_type) in ('health_history', 'plan')
  then
    insert into private.direct_writes values (auth.uid(), now())
    on conflict (user_id) do update set due_at = now() where direct_writes.due_at > now();
  end if;
  return null;
end $$;

create trigger direct_write after insert or update or delete on public.object_store
  for each row execute function private.note_direct_write();

-- Asked once for each request. A token outlives its session, so the token alone cannot say this.
create function private.admit(person uuid, session uuid, assurance text, per_minute integer) returns text
language plpgsql security definer set search_path = '' as $$
declare
  counted integer;
begin
  if not exists (select from auth.sessions where id = session and user_id = person) then
    return 'signed_out';
  end if;
  if not private.has_every_factor(person, assurance) then
    return 'needs_second_factor';
  end if;
  insert into private.request_counts as counts values (person, now(), 1)
  on conflict (user_id) do update set
    since = case when counts.since > now() - interval '1 minute' then counts.since else now() end,
    count = case when counts.since > now() - interval '1 minute' then counts.count + 1 else 1 end
  returning count into counted;
  return case when counted > per_minute then 'too_many_requests' else 'admitted' end;
end $$;

-- Everything the account holds goes with it. So the server needs no secret key of the project.
create function private.delete_account() returns void
language sql security definer set search_path = '' as $$
  delete from auth.users where id = auth.uid() and private.second_factor_ok()
$$;

-- The caller's rows, less the bookkeeping. It runs under row-level security.
create function private.count_own_rows() returns bigint
language plpgsql stable set search_path = '' as $$
declare
  target regclass;
  counted bigint;
  total bigint := 0;
begin
  for target in
    select polrelid from pg_policy join pg_class on pg_class.oid = polrelid
    where polname = 'own_rows'
      and relname not in ('leases', 'request_counts', 'direct_writes', 'import_series', 'changed_days')
  loop
    execute format('select count(*) from %s', target) into counted;
    total := total + counted;
  end loop;
  return total;
end $$;

revoke execute on all routines in schema private from public;
grant execute on function private.admit, private.delete_account, private.count_own_rows to hale_server;
