import { readTable } from '#server/lexicon/table.ts';
import type { Statement } from './statement.ts';

const BLOOD_RELATIVES = new Map(
  readTable(`
    Mother: mom, mum, mommy, mama; Father: dad, daddy, papa; Parents: parent; Sister; Brother; Sibling; Twin; Son
    Daughter; Grandmother: grandma, granny, nana, gran; Grandfather: grandpa, granddad, grandad; Grandparent; Aunt
    Uncle; Cousin; Family: relative`).flatMap(({ head, names }) =>
    names.map(({ text }) => [text.toLowerCase(), head] as const),
  ),
);

export const relativeTitle = (word: string) => BLOOD_RELATIVES.get(word.trim().toLowerCase());

/** These say nothing about what runs in a family. */
const NOT_INHERITED = /^(Pregnancy|Postpartum|Lyme|Long COVID|HIV|Herpes|HPV|Tuberculosis|Hepatitis)/;
const NOT_KIN = /\b(in law|step\w*|husbands|wifes|friends|partners|no|nobody|none|neither)\b/;
const IN_THE_FAMILY = /^(\S+ ){0,5}(runs? )?(in|on) (my|the|our) (\w+ )?(family|side)/;

/** The blood relative whose condition this is, when it is told as history and not as trouble right now. */
export function relativeOf({ name, act, footing, cue, lead, tail, context }: Statement): string | undefined {
  const isEvent = name.category === 'health_events' && name.condition?.ids.length !== 0;
  if ((name.category !== 'conditions' && !isEvent) || NOT_INHERITED.test(name.title)) return undefined;
  if (
    context.stance === 'denied' ||
    NOT_KIN.test(lead) ||
    (name.trust === 'everyday' && name.title === 'High cholesterol')
  )
    return undefined;
  const relative = relativeTitle(context.relation ?? '');
  if (
    lead.includes('family history') ||
    tail.includes('family history') ||
    IN_THE_FAMILY.test(tail) ||
    (relative && /\b(there is|runs?)\b/.test(lead))
  )
    return context.stance === 'asserted' || act === 'add' || /\bmy family history of/.test(lead)
      ? (relative ?? 'Family')
      : undefined;
  const isNow = cue === 'having' || (isEvent && (context.when === 'recent' || /\bjust\b/.test(lead)));
  return footing === 'other' && act !== 'stopped' && !isNow ? relative : undefined;
}
