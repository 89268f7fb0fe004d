import { tokenize } from './tokens.ts';

/** Maps and lists are made only when needed, since a large vocabulary has tens of thousands of nodes. */
export class Node<T> {
  byWord?: Map<string, Node<T>[]>;
  /** Reached without reading a word: past an optional slot, or into or out of a gap. */
  onward?: Node<T>[];
  /** Reached by any word that a gap may hold. */
  byAnyWord?: Node<T>;
  /** Part of a gap that may cross commas and clauses. */
  wide?: true;
  /** Phrases that begin with the same slots share their nodes. */
  bySlot?: Map<string, Node<T>>;
  values?: T[];
  stamp = 0;
}

const GAP_WORDS = new Map([
  ['~', 3],
  ['...', 8],
]);

/** Each verb with the forms that no ending gives. */
const IRREGULAR = new Map(
  `take took taken; drive drove driven; throw threw thrown; come came; give gave given; blow blew blown
  hold held; fall fell fallen; hang hung; shake shook shaken; sting stung; swell swollen; bleed bled; die dying
  tie tying; think thought; speak spoke spoken; keep kept; go goes; spin spun; dream dreamt; burn burnt`
    .split(/[;\n]/)
    .map((verb) => verb.trim().split(' '))
    .map(([base, ...forms]) => [base, forms]),
);

/** Regular forms, generously: the ones that are not words never occur. */
function inflect(word: string): string[] {
  const stems = [
    word,
    word.replace(/e$/, ''),
    ...(/[^aeiou][aeiou][bdglmnprt]$/.test(word) ? [word + word.slice(-1)] : []),
  ];
  const forms = [word, /(s|sh|ch|x)$/.test(word) ? `${word}es` : `${word}s`];
  if (/[^aeiou]y$/.test(word))
    return [word, `${word}ing`, ...['ies', 'ied'].map((end) => word.slice(0, -1) + end)];
  const stem = stems.at(-1) ?? word;
  return [
    ...forms,
    ...new Set([stem, stems[1] ?? word].flatMap((base) => [`${base}ed`, `${base}ing`, `${base}in`])),
  ];
}

/** The forms that one word of a phrase may take, for each token it is read as. */
function formsOf(part: string): string[][] {
  if (part === '#' || part === '$') return [[part]];
  if (part.endsWith('*')) {
    const base = part.slice(0, -1);
    return [[...inflect(base), ...(IRREGULAR.get(base) ?? [])]];
  }
  return tokenize(part).map(({ word }) => [word]);
}

function addGap<T>(from: Node<T>, end: Node<T>, length: number, wide: true | undefined): void {
  let node = new Node<T>();
  node.wide = end.wide = wide;
  (from.onward ??= []).push(node, end);
  for (let skipped = 0; skipped < length; skipped++) {
    node = node.byAnyWord = new Node<T>();
    node.wide = wide;
    node.onward = [end];
  }
}

/** A vocabulary as a tree of words. The syntax of its phrases is described at `createMatcher`. */
export class PhraseTree<T> {
  readonly root = new Node<T>();
  readonly words = new Set<string>();
  readonly #forms = new Map<string, string[][]>();

  constructor(vocabulary: Iterable<readonly [string, T]>) {
    for (const [phrase, value] of vocabulary) {
      const end = phrase
        .trim()
        .split(/\s+/)
        .reduce((node, slot) => this.#addSlot(node, slot), this.root);
      (end.values ??= []).push(value);
    }
    this.#forms.clear();
  }

  #addSlot(from: Node<T>, slot: string): Node<T> {
    const shared = from.bySlot?.get(slot);
    if (shared) return shared;
    const end = new Node<T>();
    (from.bySlot ??= new Map()).set(slot, end);
    const gap = GAP_WORDS.get(slot);
    if (gap) addGap(from, end, gap, slot === '...' || undefined);
    else for (const choice of slot.replace(/\?$/, '|').split('|')) this.#addChoice(from, choice, end);
    return end;
  }

  #addChoice(from: Node<T>, choice: string, end: Node<T>): void {
    const steps = this.#stepsOf(choice);
    if (steps.length === 0) (from.onward ??= []).push(end);
    steps.reduce((node, forms, at) => {
      const next = at === steps.length - 1 ? end : new Node<T>();
      const only = [next];
      node.byWord ??= new Map();
      for (const form of forms) {
        const targets = node.byWord.get(form);
        node.byWord.set(form, targets ? targets.concat(next) : only);
      }
      return next;
    }, from);
  }

  #stepsOf(choice: string): string[][] {
    let steps = this.#forms.get(choice);
    if (!steps) {
      steps = choice.split('_').flatMap(formsOf);
      this.#forms.set(choice, steps);
      for (const form of steps.flat()) this.words.add(form);
    }
    return steps;
  }
}
