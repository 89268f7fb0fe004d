// Reads the tags of an Apple Health export. A general XML parser is several times slower, and stops at the
// broken DTD, control characters and repeated attributes of real exports. Entities are never expanded.
import { HaleError } from '#shared/errors.ts';
import { LIMITS, describeBytes } from '../../limits.ts';

/** Valid only during the call it is passed to. Its text is bytes, read as Latin-1: see `decodeText`. */
export interface Tag {
  is(name: string): boolean;
  attribute(name: string): string | undefined;
}

export interface TagListener {
  open(tag: Tag): void;
  /** Also called for a tag that closes itself. */
  close(tag: Tag): void;
}

const ROOT = 'HealthData';
const MAX_ATTRIBUTES = 64;
const code = (character: string) => character.charCodeAt(0);
const SPACE = code(' ');
const EQUALS = code('=');
const SLASH = code('/');
const OPENS = code('<');
const CLOSES = code('>');
const BANG = code('!');
const INCOMPLETE = -1;

const refusal = (message: string) => new HaleError('invalid_input', message);

export class Scanner implements Tag {
  readonly #listener: TagListener;
  #text = '';
  #stage: 'prolog' | 'body' | 'ended' = 'prolog';
  #nameStart = 0;
  #nameLength = 0;
  /** Four numbers for each attribute: where its name starts, its length, and where its value starts and ends. */
  readonly #attributes = new Int32Array(4 * MAX_ATTRIBUTES);
  #used = 0;
  #rest: Buffer = Buffer.alloc(0);

  constructor(listener: TagListener) {
    this.#listener = listener;
  }

  is(name: string) {
    return this.#nameLength === name.length && this.#holds(name, this.#nameStart);
  }

  attribute(name: string) {
    const found = this.#attributes;
    for (let at = 0; at < this.#used; at += 4) {
      if (found[at + 1] === name.length && this.#holds(name, found[at] ?? 0)) {
        return this.#text.slice(found[at + 2], found[at + 3]);
      }
    }
    return undefined;
  }

  write(chunk: Buffer) {
    const bytes = Buffer.concat([this.#rest, chunk]);
    const text = (this.#text = bytes.toString('latin1'));
    let at = this.#stage === 'prolog' ? this.#findRoot() : text.indexOf('<');
    while (at >= 0 && this.#stage !== 'prolog') {
      const end = this.#readTag(at);
      if (end === INCOMPLETE) break;
      at = text.indexOf('<', end);
    }
    this.#rest = bytes.subarray(at < 0 ? bytes.length : at);
    if (this.#rest.length > LIMITS.xmlTagBytes) {
      throw refusal(
        `This XML has a tag or heading longer than ${describeBytes(LIMITS.xmlTagBytes)}, so it is damaged or is not an Apple Health export.`,
      );
    }
  }

  end() {
    if (this.#stage === 'ended') return;
    throw refusal(
      'This Apple Health export is incomplete: it stops before its end. Export it again, and wait until that has finished.',
    );
  }

  #holds(word: string, at: number) {
    for (let index = 0; index < word.length; index++) {
      if (this.#text.charCodeAt(at + index) !== word.charCodeAt(index)) return false;
    }
    return true;
  }

  /** Until the root appears, everything is kept, so that no declaration is missed between two chunks. */
  #findRoot(): number {
    const root = this.#text.indexOf(`<${ROOT}`);
    if (this.#text.slice(0, root < 0 ? undefined : root).includes('<!ENTITY')) {
      throw refusal('This XML declares entities, which Apple Health never does and Hale does not read.');
    }
    if (root >= 0) this.#stage = 'body';
    return Math.max(root, 0);
  }

  /** Returns where to look for the next tag. */
  #readTag(start: number): number {
    const text = this.#text;
    const { length } = text;
    const first = text.charCodeAt(start + 1);
    if (first === BANG) {
      const end = text.indexOf(text.startsWith('<!--', start) ? '-->' : '>', start);
      return end < 0 ? INCOMPLETE : end;
    }

    const isEndTag = first === SLASH;
    let at = (this.#nameStart = start + (isEndTag ? 2 : 1));
    while (at < length && text.charCodeAt(at) > CLOSES) at++;
    this.#nameLength = at - this.#nameStart;
    this.#used = 0;

    let [wordStart, wordEnd] = [at, at];
    for (; at < length; at++) {
      const character = text.charCodeAt(at);
      if (character > CLOSES) {
        if (wordEnd !== at) wordStart = at;
        wordEnd = at + 1;
      } else if (character === EQUALS) {
        do at++;
        while (at < length && text.charCodeAt(at) <= SPACE);
        const quote = text.charAt(at);
        if (quote !== '"' && quote !== "'") {
          at--;
          continue;
        }
        const valueEnd = text.indexOf(quote, at + 1);
        if (valueEnd < 0) return INCOMPLETE;
        this.#keep(wordStart, wordEnd - wordStart, at + 1, valueEnd);
        at = valueEnd;
      } else if (character === CLOSES) {
        if (!isEndTag) this.#listener.open(this);
        if (isEndTag || text.charCodeAt(at - 1) === SLASH) this.#close();
        return at;
      } else if (character === OPENS) {
        throw refusal(
          'This Apple Health export is damaged: a tag in it is never closed. Please export it again.',
        );
      }
    }
    return INCOMPLETE;
  }

  #keep(nameStart: number, nameLength: number, valueStart: number, valueEnd: number) {
    const found = this.#attributes;
    if (this.#used === found.length) return;
    found[this.#used++] = nameStart;
    found[this.#used++] = nameLength;
    found[this.#used++] = valueStart;
    found[this.#used++] = valueEnd;
  }

  #close() {
    this.#listener.close(this);
    if (this.is(ROOT)) this.#stage = 'ended';
  }
}

const ESCAPES: Record<string, string | undefined> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** An attribute's value as the text it stands for. */
export const decodeText = (raw: string) =>
  Buffer.from(raw, 'latin1')
    .toString()
    .replace(
      /&(?:(amp|lt|gt|quot|apos)|#(\d{1,6}|x[\da-fA-F]{1,5}));/g,
      (_, name: string, number?: string) =>
        number ? String.fromCodePoint(Number(`0${number}`)) : (ESCAPES[name] ?? ''),
    );
