-- Clients reach `public` through the Data API as `authenticated`. Hale's server also reaches `private`,
-- as `hale_server`. Neither role bypasses row-level security. Never add `private` to the exposed schemas.

do $$ begin
  if not exists (select from pg_roles where rolname = 'hale_server') then
    create role hale_server nologin;
  end if;
  execute format('grant hale_server to %I', current_user);
end $$;
grant authenticated to hale_server;

create schema private;
grant usage on schema private to hale_server;
grant usage on schema public to authenticated;

-- True once a session has given every factor that its account asks for.
-- It runs as its owner, because `authenticated` may not read the factors.
create function private.has_every_factor(person uuid, assurance text) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  -- Supabase Lite has no second factors, and no table for them.
  if assurance = 'aal2' or to_regclass('auth.mfa_factors') is null then
    return true;
  end if;
  return not exists (select from auth.mfa_factors where user_id = person and status = 'verified');
end $$;

create function private.second_factor_ok() returns boolean
language sql stable security definer set search_path = '' as $$
  select private.has_every_factor(auth.uid(), auth.jwt() ->> 'aal')
$$;

-- One person's writes run one transaction at a time, on every server and through the Data API.
create function private.take_turn() returns void
language sql security definer set search_path = '' as $$
  select pg_advisory_xact_lock(hashtextextended('hale/' || auth.uid(), 0))
$$;

-- For migrations. Shuts a table, then opens each person's own rows to one role.
create procedure private.open_own_rows(target regclass, grantee name)
language plpgsql set search_path = '' as $$
begin
  execute format('alter table %s enable row level security', target);
  execute format('revoke all on %s from public, anon, authenticated, service_role', target);
  execute format('grant select, insert, update, delete on %s to %I', target, grantee);
  execute format(
    'create policy own_rows on %s to %I using (user_id = (select auth.uid()))', target, grantee);
  execute format(
    'create policy second_factor on %s as restrictive to authenticated
       using ((select private.second_factor_ok()))', target);
end $$;

revoke execute on all routines in schema private from public;
grant execute on function private.second_factor_ok to authenticated;
grant execute on function private.take_turn to hale_server;
