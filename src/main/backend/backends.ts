import { app, dialog } from 'electron';
import { HaleError, toFailure } from '#shared/errors.ts';
import { Server, type ServerChoice } from '#shared/server.ts';
import type { LocalStore } from '../local-store.ts';
import type { Backend } from './backend.ts';
import { EmbeddedBackend } from './embedded-backend.ts';
import { HostedBackend } from './hosted-backend.ts';
import { serverIn } from './server-variables.ts';

/** Going on with another backend than the one asked for would put data where it was not meant to go. */
function serverFromEnvironment() {
  try {
    return serverIn(process.env);
  } catch (error) {
    dialog.showErrorBox('Hale’s server settings are not valid', toFailure(error).message);
    app.exit(1);
    throw error;
  }
}

async function assertUsable(backend: HostedBackend) {
  const { auth, api } = await backend.probe();
  const unreachable = (what: string) =>
    new HaleError('unavailable', `Hale could not reach the ${what}. Check the address and your connection.`);
  if (!auth) throw unreachable('Supabase URL');
  if (auth === 401 || auth === 403)
    throw new HaleError('forbidden', 'The server did not accept that public key.');
  if (!api) throw unreachable('API host');
}

/** Which backend Hale uses: the environment's, else the one chosen on the login screen, else this computer's. */
export class Backends {
  readonly #dataDir: string;
  readonly #local: LocalStore;
  readonly #fixed = serverFromEnvironment();
  /** Not started for someone who only uses a server. */
  #embedded?: EmbeddedBackend;

  constructor(dataDir: string, local: LocalStore) {
    this.#dataDir = dataDir;
    this.#local = local;
  }

  get choice(): ServerChoice {
    const server = this.#fixed ?? Server.safeParse(this.#local.get('server')).data;
    return { server, setByEnvironment: Boolean(this.#fixed) };
  }

  open(): Backend {
    const { server, setByEnvironment } = this.choice;
    if (server && (setByEnvironment || this.#local.get('usesServer'))) return new HostedBackend(server);
    return (this.#embedded ??= new EmbeddedBackend(this.#dataDir));
  }

  /** Null means this computer. */
  async choose(server: Server | null) {
    if (this.#fixed)
      throw new HaleError('conflict', 'The environment that Hale was started in sets the server.');
    if (server) await assertUsable(new HostedBackend(server));
    this.#local.set({ usesServer: Boolean(server), ...(server && { server }) });
  }

  async stop() {
    await this.#embedded?.stop();
  }
}
