import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Id } from '#shared/validation.ts';
import { renameDurably } from '../durable-files.ts';
import { type KeyFile, belongsTo, readKeyFile, writeKeyFile } from './key-file.ts';
import { type Vault, openVault } from './vault.ts';

const KEY_FILE = 'keys.json';
const VAULT_FILE = 'vault.db';
/** A folder is built and torn down under this suffix, so that an account exists whole or not at all. */
const IN_TRANSIT = '.transit';

/** The accounts on disk: a folder each, named by the account's random id. */
export class AccountFolders {
  readonly #root: string;

  constructor(dataDir: string) {
    this.#root = join(dataDir, 'accounts');
    mkdirSync(this.#root, { recursive: true, mode: 0o700 });
    for (const name of readdirSync(this.#root)) {
      if (name.endsWith(IN_TRANSIT)) rmSync(join(this.#root, name), { recursive: true });
    }
  }

  exists(account: string) {
    return existsSync(join(this.#root, account));
  }

  /**
   * An address has several accounts when one is put back from a copy after signing up anew.
   * `fault` is set when a key file could not be read: that may be the account.
   */
  findByEmail(email: string): { matches: KeyFile[]; fault?: Error } {
    const matches = [];
    let fault;
    for (const account of readdirSync(this.#root).filter((name) => Id.safeParse(name).success)) {
      try {
        const keys = this.readKeys(account);
        if (belongsTo(keys, email)) matches.push(keys);
      } catch (error) {
        fault = error as Error;
      }
    }
    return { matches, fault };
  }

  readKeys(account: string) {
    return readKeyFile(join(this.#root, account, KEY_FILE));
  }

  writeKeys(keys: KeyFile) {
    writeKeyFile(join(this.#root, keys.account, KEY_FILE), keys);
  }

  openVault(account: string, vaultKey: Buffer) {
    return openVault(join(this.#root, account, VAULT_FILE), vaultKey);
  }

  async create(keys: KeyFile, vaultKey: Buffer, fill: (vault: Vault) => Promise<unknown>) {
    const folder = join(this.#root, keys.account);
    const draft = folder + IN_TRANSIT;
    mkdirSync(draft, { mode: 0o700 });
    const vault = openVault(join(draft, VAULT_FILE), vaultKey, { create: true });
    try {
      await fill(vault);
    } finally {
      await vault.close();
    }
    writeKeyFile(join(draft, KEY_FILE), keys);
    renameDurably(draft, folder);
  }

  remove(account: string) {
    const folder = join(this.#root, account);
    renameDurably(folder, folder + IN_TRANSIT);
    rmSync(folder + IN_TRANSIT, { recursive: true });
  }
}
