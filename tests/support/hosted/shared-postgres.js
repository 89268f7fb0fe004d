import { Postgres } from './postgres.js';
import { createRoles } from './supabase.js';

/** Global set-up: one PostgreSQL server for the whole run, in which each backend makes a database. */
export default async function sharedPostgres() {
  const postgres = await new Postgres().start();
  await createRoles(postgres.url);
  process.env.HALE_TEST_POSTGRES = postgres.url;
  return () => postgres.stop();
}
