-- A push from Garmin names only Garmin's own id for a person. Clients must never write this table:
-- a row is what sends someone's data to an account.
create table private.garmin_accounts (
  user_id uuid primary key,
  provider text not null default 'garmin' check (provider = 'garmin'),
  garmin_id text not null,
  foreign key (user_id, provider) references public.service_connections on delete cascade
);
create index on private.garmin_accounts (garmin_id);

call private.open_own_rows('private.garmin_accounts', 'hale_server');
create policy between_servers on private.garmin_accounts for select to hale_server
  using ((select auth.uid()) is null);
