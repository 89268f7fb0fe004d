import { NEGATORS } from './negation.ts';
import type { Passage } from './passage.ts';
import { type Node, PhraseTree } from './phrase-tree.ts';
import { createSpeller } from './spelling.ts';
import { type Span, wordAt } from './tokens.ts';

export interface Match<T> extends Span {
  value: T;
  /** A typo was forgiven to make the match. */
  corrected: boolean;
}

interface Options {
  /** One typo is forgiven in vocabulary words of at least this many letters. */
  typosFrom?: number;
  /** Words that may stand anywhere inside a phrase, two in a row at most. */
  fillers?: ReadonlySet<string>;
}

function reach<T>(nodes: Set<Node<T>>, node: Node<T>): void {
  if (nodes.has(node)) return;
  nodes.add(node);
  for (const next of node.onward ?? []) reach(nodes, next);
}

/**
 * Builds a finder for a vocabulary of phrases. A phrase is plain words ("St John's wort") or uses:
 *
 * - `a|b_c` either "a" or "b c"; `a|b?` the same, or nothing
 * - `hurt*` the word with any regular ending; `#` any plain number; `$` the end of a clause
 * - `~` up to three words of the same clause; `...` up to eight words of the same sentence
 *
 * A gap never holds a negator, and only `...` crosses a comma. The finder returns every match in order
 * of position, in linear time.
 */
export function createMatcher<T>(
  vocabulary: Iterable<readonly [phrase: string, value: T]>,
  { typosFrom = 6, fillers = new Set() }: Options = {},
): (passage: Passage) => Match<T>[] {
  const tree = new PhraseTree(vocabulary);
  const slipsFor = createSpeller(tree.words, typosFrom);
  const start = new Set<Node<T>>();
  reach(start, tree.root);

  const stepsOf = ({ text, tokens, contexts }: Passage) =>
    tokens.map(({ word, value, end, mark }, at) => {
      const slips = slipsFor(word);
      const forms = [word, ...slips];
      if (value !== undefined) forms.push('#');
      if (/^['’]s$/i.test(text.slice(end - 2, end))) forms.push(word.slice(0, -1));
      const clause = contexts[at]?.clause;
      return {
        forms,
        mark,
        slipped: slips.length > 0,
        fillsGap: !NEGATORS.has(word),
        joined: clause === contexts[at - 1]?.clause || word === 'when' || word === 'if',
        endsClause: mark !== undefined || clause !== contexts[at + 1]?.clause || wordAt(tokens, at + 1) === 'and',
        skippable: fillers.has(word) && !(fillers.has(wordAt(tokens, at - 1)) && fillers.has(wordAt(tokens, at - 2))),
      };
    });

  return (passage) => {
    const steps = stepsOf(passage);
    const matches: Match<T>[] = [];
    for (let from = 0; from < steps.length; from++) {
      let nodes = start;
      let corrected = false;
      for (let at = from, step = steps[at]; step && nodes.size > 0; step = steps[++at]) {
        const next = new Set<Node<T>>();
        for (const { byWord, byAnyWord, wide } of nodes) {
          if (byWord) for (const form of step.forms) for (const node of byWord.get(form) ?? []) reach(next, node);
          if (byAnyWord && step.fillsGap && (wide ?? step.joined)) reach(next, byAnyWord);
        }
        corrected ||= step.slipped;
        for (const { values, byWord } of next) {
          if (step.endsClause) for (const node of byWord?.get('$') ?? []) reach(next, node);
          for (const value of values ?? []) matches.push({ from, to: at + 1, value, corrected });
        }
        if (step.mark === 'stop' || step.mark === 'question') break;
        if (step.skippable && at > from) for (const node of nodes) next.add(node);
        nodes = step.mark ? new Set([...next].filter(({ wide }) => wide)) : next;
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
