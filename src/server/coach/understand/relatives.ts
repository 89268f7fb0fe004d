import { contextOf } from '#server/language/passage.ts';
import { readTable } from '#server/lexicon/table.ts';
import { timeOf } from './details.ts';
import type { Mention } from './mentions.ts';
import { wordsAfter, wordsBefore } from './nearby.ts';
import type { Pieces } from './pieces.ts';

const BLOOD_RELATIVES = new Map(
  readTable(`
    Mother: mom, mum, mommy, mama; Father: dad, daddy, papa; Parents: parent; Sister; Brother; Sibling; Twin; Son
    Daughter; Grandmother: grandma, granny, nana, gran; Grandfather: grandpa, granddad, grandad; Grandparent; Aunt
    Uncle; Cousin; Family: relative`).flatMap(({ head, names }) =>
    names.map(({ text }) => [text.toLowerCase(), head] as const),
  ),
);

export const relativeTitle = (word: string) => BLOOD_RELATIVES.get(word.trim().toLowerCase());

/** Illnesses and mishaps that say nothing about what runs in a family. */
const NOT_INHERITED = /^(Pregnancy|Postpartum|Lyme|Long COVID|HIV|Herpes|HPV|Tuberculosis|Hepatitis)/;

/** The blood relative whose condition this is, when it is told as history and not as trouble right now. */
export function relativeOf(cut: Pieces, mention: Mention): string | undefined {
  const { name, frame } = mention;
  const { relation = '', stance, when } = contextOf(cut.passage, name);
  const heritable =
    name.category === 'conditions' || (name.category === 'health_events' && name.condition?.ids.length);
  if (!heritable || NOT_INHERITED.test(name.title) || name.trust === 'everyday') return undefined;
  const around = `${wordsBefore(cut.passage, name.from)} _ ${wordsAfter(cut.passage, name.to)}`;
  if (stance === 'denied' || /\b(in law|step\w*|husbands|wifes|friends|partners|no)\b/.test(around))
    return undefined;
  if (
    /\bfamily history\b/.test(around) ||
    /_ (\S+ ){0,5}(runs? )?(in|on) (my|the|our) (\w+ )?(family|side)/.test(around)
  )
    return stance === 'asserted' || frame?.act === 'add' ? (relativeTitle(relation) ?? 'Family') : undefined;
  const isNow =
    frame?.cue === 'having' ||
    (name.category === 'health_events' &&
      (when === 'recent' || /\bjust\b/.test(around) || timeOf(cut, mention)?.minutesAgo !== undefined));
  return frame?.footing === 'other' && frame.act !== 'stopped' && !isNow
    ? relativeTitle(relation)
    : undefined;
}
