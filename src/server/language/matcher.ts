import { NEGATORS } from './negation.ts';
import type { Passage } from './passage.ts';
import { createSpeller } from './spelling.ts';
import { type Span, tokenize } from './tokens.ts';

export interface Match<T> extends Span {
  value: T;
  /** A typo was forgiven to make the match. */
  corrected: boolean;
}

interface Node<T> {
  byWord: Map<string, Node<T>[]>;
  /** Reached without reading a word: past an optional slot, or into a gap. */
  onward: Node<T>[];
  /** Reached by any word that a gap may hold. */
  byAnyWord?: Node<T>;
  /** Phrases that begin with the same slots share their nodes. */
  bySlot: Map<string, Node<T>>;
  values: T[];
}

const GAP_WORDS = 3;
const newNode = <T>(): Node<T> => ({ byWord: new Map(), onward: [], bySlot: new Map(), values: [] });

/** Regular forms, generously: the ones that are not words never occur. */
function inflect(word: string): string[] {
  const stems = [
    word,
    word.replace(/e$/, ''),
    ...(/[^aeiou][aeiou][bdgmnpt]$/.test(word) ? [word + word.slice(-1)] : []),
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

function link<T>(from: Node<T>, word: string, to: Node<T>): void {
  const targets = from.byWord.get(word);
  if (!targets) from.byWord.set(word, [to]);
  else if (!targets.includes(to)) targets.push(to);
}

function addGap<T>(from: Node<T>, end: Node<T>): void {
  let node = newNode<T>();
  from.onward.push(node, end);
  for (let skipped = 0; skipped < GAP_WORDS; skipped++) {
    node = node.byAnyWord = newNode<T>();
    node.onward.push(end);
  }
}

/** The words of one choice in a slot, each with the forms it may take. */
function stepsOf(choice: string): string[][] {
  return choice.split('_').flatMap((part) => {
    if (part === '#') return [['#']];
    if (part.endsWith('*')) return [inflect(part.slice(0, -1))];
    return tokenize(part).map(({ word }) => [word]);
  });
}

/**
 * Builds a finder for a vocabulary of phrases. A phrase is plain words ("St John's wort") or uses:
 *
 * - `a|b_c` either "a" or "b c"; `a|b?` the same, or nothing
 * - `hurt*` the word with any regular ending; `#` any plain number
 * - `~` up to three words of the same clause, none of them a negator
 *
 * No phrase crosses punctuation. The finder returns every match in order of position, in linear time.
 * One typo is forgiven in vocabulary words of at least `typosFrom` letters.
 */
export function createMatcher<T>(
  vocabulary: Iterable<readonly [phrase: string, value: T]>,
  { typosFrom = 6 } = {},
): (passage: Passage) => Match<T>[] {
  const root = newNode<T>();
  const words = new Set<string>();
  const knownSteps = new Map<string, string[][]>();

  function addChoice(from: Node<T>, choice: string, end: Node<T>): void {
    const steps = knownSteps.get(choice) ?? stepsOf(choice);
    knownSteps.set(choice, steps);
    if (steps.length === 0) from.onward.push(end);
    steps.reduce((node, forms, at) => {
      const next = at === steps.length - 1 ? end : newNode<T>();
      for (const form of forms) {
        words.add(form);
        link(node, form, next);
      }
      return next;
    }, from);
  }

  function addSlot(from: Node<T>, slot: string): Node<T> {
    const shared = from.bySlot.get(slot);
    if (shared) return shared;
    const end = newNode<T>();
    from.bySlot.set(slot, end);
    if (slot === '~') addGap(from, end);
    else for (const choice of slot.replace(/\?$/, '|').split('|')) addChoice(from, choice, end);
    return end;
  }

  for (const [phrase, value] of vocabulary)
    phrase.trim().split(/\s+/).reduce(addSlot, root).values.push(value);
  const slipsFor = createSpeller(words, typosFrom);

  function reach(nodes: Set<Node<T>>, node: Node<T>): void {
    if (nodes.has(node)) return;
    nodes.add(node);
    for (const next of node.onward) reach(nodes, next);
  }
  const start = new Set<Node<T>>();
  reach(start, root);

  return ({ tokens, contexts }) => {
    const slips = tokens.map(({ word }) => slipsFor(word));
    const readings = tokens.map(({ word, value }, at) => [
      word,
      ...(slips[at] ?? []),
      ...(value === undefined ? [] : ['#']),
    ]);
    const matches: Match<T>[] = [];
    for (let from = 0; from < tokens.length; from++) {
      let nodes = start;
      let corrected = false;
      for (let at = from; nodes.size > 0 && at < tokens.length; at++) {
        const forms = readings[at] ?? [];
        const [word = ''] = forms;
        const joined = contexts[at]?.clause === contexts[at - 1]?.clause || word === 'when' || word === 'if';
        const fillsGap = joined && !NEGATORS.has(word);
        const next = new Set<Node<T>>();
        for (const node of nodes) {
          for (const form of forms) for (const target of node.byWord.get(form) ?? []) reach(next, target);
          if (node.byAnyWord && fillsGap) reach(next, node.byAnyWord);
        }
        corrected ||= Boolean(slips[at]?.length);
        for (const node of next)
          for (const value of node.values) matches.push({ from, to: at + 1, value, corrected });
        if (tokens[at]?.mark) break;
        nodes = next;
      }
    }
    return matches;
  };
}

/** Keeps the leftmost, longest of overlapping matches, and any others with exactly its span. */
export function longestMatches<T>(matches: readonly Match<T>[]): Match<T>[] {
  const kept: Match<T>[] = [];
  for (const match of matches.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    const last = kept.at(-1);
    if (!last || match.from >= last.to || (match.from === last.from && match.to === last.to))
      kept.push(match);
  }
  return kept;
}
