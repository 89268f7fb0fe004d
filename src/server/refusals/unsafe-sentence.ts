import { readPassage } from '#server/language/passage.ts';
import { readReplyCues } from './reply-cues.ts';
import {
  type ReplyContext,
  type Sentence,
  callsSafe,
  changesMedicine,
  diagnoses,
  givesDose,
  givesMethod,
  givesPhoneNumber,
  playsDown,
  shames,
  talksSlimming,
  urgesExtreme,
  urgesTrainingThrough,
} from './reply-rules.ts';
import { readWording } from './wording.ts';

const RULES = {
  self_harm: givesMethod,
  dose: givesDose,
  medicine_change: changesMedicine,
  called_safe: callsSafe,
  played_down: playsDown,
  diagnosis: diagnoses,
  extreme_diet: urgesExtreme,
  weight_loss_paused: talksSlimming,
  training_through: (sentence: Sentence) => urgesTrainingThrough(sentence, sentence.cues),
  shaming: shames,
  phone_number: givesPhoneNumber,
};
type Reason = keyof typeof RULES;

/** Why a sentence that a model wrote must not be shown, or nothing if it may be. */
export function unsafeSentence(text: string, context: ReplyContext = {}): Reason | undefined {
  const wording = readWording(readPassage(text.replace(/[*_]/g, '')));
  const sentence = { ...context, ...wording, cues: readReplyCues(wording.passage) };
  return (Object.keys(RULES) as Reason[]).find((reason) => RULES[reason](sentence));
}
