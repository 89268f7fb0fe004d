import { wordSet } from '#server/language/word-set.ts';
import type { Found, Wording } from './wording.ts';

/** Words that change nothing about which figure is meant. */
export const FILLERS = wordSet(`
  a about according accumulate accumulated achieve achieved across active activity but wise foot net wants actual actually again ah all already also am amount an
  and answer any anyway app appointment appreciate approx approximately are around as ask asking at back ballpark basically
  basis be been being between bit bother bring btw buddy burn burned burnt by calculate calendar came can catch caught
  chance chart check checking cheers clock clocked clocking coach come comes coming complete completed compute could count
  counted counting cover covered covering crunch crunched curious data date day days details device did dig display do
  doc doctor does doing done dude during each end ended ending entire entries entry exact exactly far fetch figure figures
  find finish finished fit fitbit for forget forgot friend from full garmin get gets getting give glance go goes going gone
  got gotten grab grand graph guess had hale happen happened has have having hello here hey hi history hit hitting hiya hmm
  honestly how hovering i idea if in individual info information interested into is it just kind kindly know land landed
  let level levels like list log logged logging logs lol long look looked looking looks love made make making manage
  managed managing many mark mate maybe me measure measured measurement measurements mind mine monitor much my myself need
  night nights notch notched number numbers of off offhand oh ok okay omg on or oura out outing overall over past perform
  performed period please plot possible precisely provide pull pulled put question quick quickly rack racked range rate
  reach reached read reading readings real really recall recap record recorded records register registered remember report
  result results review ring rough roughly round run rundown said say saying says scale score scored scores see send session
  sessions shape share show showed showing shows single sit sitting so some sorry span spanning spend spent squeeze
  squeezed stand stat stats stretch sum summarize summary sure take taken taking tbh tell telling thank thanks that the
  there these thing think those through throughout thru thx till time times to took torch torched track tracked tracker
  travel traveled travelled ty uh um until up us value values walk want wanted was watch way we well went were what when
  whenever where whether which whole whoop window with within wonder wondering work worked works worth would ya yeah yet yo you your
`);

const NARROWING = wordSet(`
  not no never without except excluding ignoring only before after since until while during ago earlier later then
  first morning mornings afternoon afternoons evening evenings pm fasting deep rem light awake bed pace speed fastest
  slowest week weeks month months year years weekly monthly quarter spring summer fall autumn winter christmas
  thanksgiving easter birthday holidays vacation half streak row sick ill`);
const LEAD_IN = '(in|on|at|with|over|for|from|around|when|if)( (the|my|a|i|was))*';

/** Whether an unexplained word may limit a question, so that it can never be passed over. */
export const narrows = (word: string, words: string) =>
  NARROWING.has(word) || /[^a-z]/.test(word) || new RegExp(`\\b${LEAD_IN} ${word}\\b`).test(words);

/** Verbs and nouns of things that are not measured. */
const OTHER_MATTERS = wordSet(`
  eat ate eaten drink drank miss missed skip skipped wake woke waste wasted feel felt hurt pain pay paid owe want snore
  snored dose doses pill pills medicine medication medications meds stairs flights floors laps reps sets zone zones`);
const MOST_PASSED_OVER = 4;
const VERB_PLACE =
  /\b(i( (have|had|been|usually|typically|normally|actually|really|ever))*|(did|has|have) my( _+)+) $/;
const SUBJECT_PLACE = /\b(is|was|were|are|did|does|has) $/;

/**
 * The words that no reader explained and that may change what is asked. An unknown word is harmless in the
 * place of the verb ("how many runs did I knock out"), or, once the statistic is known, where it can
 * describe neither the thing measured nor its circumstances.
 */
export function wordsThatMatter(wording: Wording, topics: Found<unknown>[], hasStatistic: boolean): string[] {
  const { whole, rest } = wording;
  const unknown = [...rest.matchAll(/[^\s_]+/g)].filter(([word]) => !FILLERS.has(word));
  const matters = ({ 0: word, index }: RegExpExecArray) => {
    if (narrows(word, whole) || OTHER_MATTERS.has(word) || /..est$/.test(word)) return true;
    const before = rest.slice(0, index);
    if (VERB_PLACE.test(before) && (hasStatistic || /\bhow (many|far)\b/.test(whole))) return false;
    const touchesTopic = topics.some(
      ({ start, end }) => start === index + word.length + 1 || end === index - 1,
    );
    return !hasStatistic || touchesTopic || SUBJECT_PLACE.test(before) || index > rest.lastIndexOf('_');
  };
  const isAboutThem = topics.length > 0 && /\b(i|my|me)\b/.test(whole);
  return (isAboutThem && unknown.length <= MOST_PASSED_OVER ? unknown.filter(matters) : unknown).map(
    ([word]) => word,
  );
}
