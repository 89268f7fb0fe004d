-- The tables that clients read and write directly. Their rules are therefore enforced here.

-- Takes whatever fits in a request to the server, and nothing so large or deep that reading it could hurt.
create function private.is_modest_object(value jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select jsonb_typeof(value) = 'object'
    and octet_length(value::text) <= 8 * 1024 * 1024
    and not jsonb_path_exists(value, 'strict $.**{40}')
$$;

create table public.user_profiles (
  user_id uuid primary key default auth.uid() references auth.users on delete cascade,
  display_name text check (length(display_name) <= 20000),
  avatar_url text check (length(avatar_url) <= 20000),
  preferences jsonb not null default '{}' check (private.is_modest_object(preferences)),
  updated_at timestamptz(3) not null default now()
    check (updated_at between '0001-01-01Z' and '9999-01-01Z')
);

create table public.object_store (
  id uuid not null default gen_random_uuid(),
  object_type text not null,
  user_id uuid not null default auth.uid() references auth.users on delete cascade,
  subject_id uuid not null default auth.uid(),
  status text not null default 'active',
  object_data jsonb not null default '{}' check (private.is_modest_object(object_data)),
  created_at timestamptz(3) not null default now()
    check (created_at between '0001-01-01Z' and '9999-01-01Z'),
  updated_at timestamptz(3) not null default now()
    check (updated_at between '0001-01-01Z' and '9999-01-01Z'),
  -- Clients choose ids. As in a vault, one person's id neither blocks nor reveals another's.
  primary key (user_id, id),
  constraint known_status check (case object_type
    when 'plan' then status in ('draft', 'active', 'completed', 'canceled', 'cancelled', 'deleted')
    when 'flag' then status in ('active', 'acknowledged', 'archived')
    when 'health_history' then status in ('active', 'archived')
    else true end)
);
create index objects_by_type on public.object_store (user_id, object_type, created_at);

create table public.service_connections (
  user_id uuid not null default auth.uid() references auth.users on delete cascade,
  provider text not null check (provider in ('fitbit', 'exist', 'whoop', 'garmin')),
  created_at timestamptz(3) not null default now()
    check (created_at between '0001-01-01Z' and '9999-01-01Z'),
  primary key (user_id, provider)
);

call private.open_own_rows('public.user_profiles', 'authenticated');
call private.open_own_rows('public.object_store', 'authenticated');
call private.open_own_rows('public.service_connections', 'authenticated');
create policy own_subject on public.object_store as restrictive to authenticated
  with check (subject_id = (select auth.uid()));

-- The catalog ships with the server, which writes it at each start.
create table public.metric_catalog (
  mapped_name text primary key,
  display_name text not null,
  units jsonb not null
);
alter table public.metric_catalog enable row level security;
revoke all on public.metric_catalog from public, anon, authenticated, service_role;
grant select on public.metric_catalog to authenticated;
grant insert, update on public.metric_catalog to hale_server;
create policy everyone_reads on public.metric_catalog for select to authenticated using (true);
create policy server_writes on public.metric_catalog to hale_server using (true);
create policy second_factor on public.metric_catalog as restrictive to authenticated
  using ((select private.second_factor_ok()));

-- The server reads a row and then rewrites it, so a client's write must not fall in between.
create function private.write_in_turn() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.take_turn();
  return null;
end $$;

create trigger in_turn before insert or update or delete on public.user_profiles
  for each statement execute function private.write_in_turn();
create trigger in_turn before insert or update or delete on public.object_store
  for each statement execute function private.write_in_turn();
create trigger in_turn before insert or update or delete on public.service_connections
  for each statement execute function private.write_in_turn();

-- Always later than the last one, so that clients can compare and swap on it.
create function private.raise_updated_at() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.updated_at := greatest(clock_timestamp(), old.updated_at + interval '1 millisecond');
  return new;
end $$;

create trigger raise_updated_at before update on public.user_profiles
  for each row execute function private.raise_updated_at();
create trigger raise_updated_at before update on public.object_store
  for each row execute function private.raise_updated_at();

-- A 400 with a message for the person. Supabase Lite would answer a plain `check_violation` with a 500.
create function private.refuse(message text) returns void
language plpgsql set search_path = '' as $$
begin
  raise sqlstate 'PGRST' using
    message = json_build_object('code', '23514', 'message', message),
    detail = '{"status": 400, "headers": {}}';
end $$;

create function private.check_transition() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.object_type <> old.object_type then
    perform private.refuse('An object cannot change its type.');
  end if;
  if new.status <> old.status and not (case old.object_type
    when 'plan' then (old.status = 'draft' and new.status = 'active')
      or (old.status = 'active' and new.status = 'completed')
      or (old.status in ('draft', 'active') and new.status in ('canceled', 'cancelled'))
      or new.status = 'deleted'
    when 'flag' then old.status = 'active' or new.status = 'archived'
    else true end)
  then
    perform private.refuse(
      format('A %s that is %s cannot become %s.', old.object_type, old.status, new.status));
  end if;
  return new;
end $$;

create trigger transitions before update on public.object_store
  for each row execute function private.check_transition();

create function private.check_age() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  born text := new.preferences ->> 'date_of_birth';
  -- By the latest clock on Earth, so that nobody is refused on their own birthday.
  today date := (now() at time zone 'UTC') + interval '14 hours';
begin
  if born ~ '^\d{4}-\d{2}-\d{2}$' and born > to_char(today - interval '13 years', 'YYYY-MM-DD') then
    perform private.refuse('You must be at least 13 years old to use Hale');
  end if;
  return new;
end $$;

create trigger age_rule before insert or update of preferences on public.user_profiles
  for each row execute function private.check_age();

revoke execute on all routines in schema private from public;
grant execute on function private.is_modest_object to authenticated;
