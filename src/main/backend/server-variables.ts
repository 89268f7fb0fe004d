import { HaleError } from '#shared/errors.ts';
import { Server } from '#shared/server.ts';

const VARIABLES: Record<keyof Server, string> = {
  url: 'HALE_SUPABASE_URL',
  publicKey: 'HALE_SUPABASE_KEY',
  apiUrl: 'HALE_API_URL',
  syncUrl: 'HALE_SYNC_URL',
};

/** The server that the environment names, if it names one. Half of one is an error, never "this computer". */
export function serverIn(env: NodeJS.ProcessEnv): Server | undefined {
  const given = Object.entries(VARIABLES).flatMap(([field, name]) => (env[name] ? [[field, env[name]]] : []));
  if (given.length === 0) return undefined;
  const { data, error } = Server.safeParse(Object.fromEntries(given));
  if (data) return data;
  const problems = error.issues.map(({ path, code, message }) => {
    const name = VARIABLES[path[0] as keyof Server];
    return code === 'invalid_type' ? `${name} is not set.` : `${name}: ${message}`;
  });
  throw new HaleError('invalid_input', problems.join('\n'));
}
