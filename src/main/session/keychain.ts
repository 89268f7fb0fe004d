import { createHash } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';

export type Keytar = Pick<typeof import('keytar'), 'findCredentials' | 'setPassword' | 'deletePassword'>;

/** Windows refuses a credential over 2,560 bytes. */
const CHUNK_LENGTH = 2000;
/** Names the live generation of chunks and their number, such as "a/2". */
const POINTER = 'current';
/** Long enough to answer an unlock prompt. */
const DEADLINE_MS = 20_000;

/** One secret of any length in the OS keychain, scoped to a data folder. Every call throws if there is no keychain. */
export class Keychain {
  readonly #service: string;
  readonly #keytar: () => Promise<Keytar>;

  #unanswered = 0;

  constructor(dataDir: string, keytar: () => Promise<Keytar>) {
    this.#service = `Hale ${createHash('sha256').update(dataDir).digest('hex').slice(0, 16)}`;
    this.#keytar = keytar;
  }

  /** A call is waiting, most likely for an unlock prompt. */
  get isWaiting() {
    return this.#unanswered > 0;
  }

  async read(): Promise<string | undefined> {
    const entries = await this.#entries();
    const [generation, count] = entries.get(POINTER)?.split('/') ?? [];
    if (!generation) {
      // A locked keychain can look empty; only a write tells them apart.
      await this.#set('probe', 'probe');
      await this.#delete(['probe']);
      return undefined;
    }
    const chunks = Array.from({ length: Number(count) }, (_, index) => entries.get(`${generation}/${index}`));
    return Buffer.from(chunks.join(''), 'base64').toString();
  }

  /** Writes beside the old secret, then switches with one write, so a crash leaves one of them whole. */
  async write(secret: string) {
    const old = await this.#entries();
    const generation = old.get(POINTER)?.startsWith('a/') ? 'b' : 'a';
    const chunks =
      Buffer.from(secret)
        .toString('base64')
        .match(new RegExp(`.{1,${CHUNK_LENGTH}}`, 'g')) ?? [];
    const fresh = new Map(chunks.map((chunk, index) => [`${generation}/${index}`, chunk]));
    fresh.set(POINTER, `${generation}/${chunks.length}`);

    for (const [name, value] of fresh) await this.#set(name, value);
    await this.#delete([...old.keys()].filter((name) => !fresh.has(name)));
  }

  async clear() {
    await this.#delete([POINTER]);
    await this.#delete([...(await this.#entries()).keys()]);
  }

  #call<Result>(call: Promise<Result>): Promise<Result> {
    this.#unanswered++;
    const timeout = delay(DEADLINE_MS, undefined, { ref: false }).then(() => {
      throw new Error('The keychain did not answer');
    });
    return Promise.race([call.finally(() => this.#unanswered--), timeout]);
  }

  async #entries() {
    const found = await this.#call((await this.#keytar()).findCredentials(this.#service));
    return new Map(found.map(({ account, password }) => [account, password]));
  }

  async #set(name: string, value: string) {
    await this.#call((await this.#keytar()).setPassword(this.#service, name, value));
  }

  async #delete(names: string[]) {
    for (const name of names) await this.#call((await this.#keytar()).deletePassword(this.#service, name));
  }
}
