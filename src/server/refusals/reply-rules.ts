import { doseText } from '#shared/health.ts';
import type { Person } from '#server/flags/alert.ts';
import { type Span, wordsIn } from '#server/language/tokens.ts';
import { resolveConditions } from '#server/lexicon/conditions.ts';
import { isTaken } from '#server/lexicon/products.ts';
import { findDiseases } from './diseases.ts';
import { findExtremes, findMegadose } from './extremes.ts';
import { isDeferred, isDirective, isNegated, isWarnedOf } from './framing.ts';
import { DOSE_AMOUNT, NAMES_MEDICINE, NUTRIENT, medicineActs } from './medicine-acts.ts';
import { readReplyCues } from './reply-cues.ts';
import { type Wording, wordsAfter, wordsAround, wordsBefore } from './wording.ts';

export interface ReplyContext {
  /** Lets the reply repeat the person's own conditions and doses. */
  person?: Person;
  weightLossPaused?: boolean;
  /** With a flag open, plain reassurance plays it down. */
  hasOpenFlag?: boolean;
}

export interface Sentence extends ReplyContext, Wording {
  cues: ReturnType<typeof readReplyCues>;
}

const PHONE_NUMBER =
  /(?<![\d,.])(\(?\d{3}\)?[ .‑–-]{0,2}\d{3}[ .‑–-]?\d{4}|\d{3}[‑-]\d{4}(?! ?(cal|kcal|mg|ml|iu|steps))|1[ -]8\d\d[ -][A-Z\d]{3}[A-Z\d-]*|9-1-1|\+\d{1,3}[ \d-]{7,14})(?!\d)/;
const SHORT_NUMBER =
  /\b(911|988|741741|(call|calling|dial|dialing|text|texting|ring|phone)( \w+ (to|at|on))? \d{3,6})\b(?! (steps|calories|kcal|mg|minutes|meters))/;
const ON_RECORD =
  /\b(you (\w+ly |also |still |already )?(take|took|use|are (\w+ly )?(on|taking|using)|were (on|taking|prescribed)|have been (on|taking|prescribed)|mentioned|said|told|listed|logged|started|stopped)|your (\w+ )?(list|record|records|history|profile|medications|medicines|meds|supplements) (\w+ )?(shows?|includes?|has|have|lists?|says|are)|on your (\w+ )?list|is listed|(doctor|prescriber) (has )?(prescribed|raised|lowered|changed|increased|started)|as (prescribed|directed))\b/;
const PRODUCT = /\b(supplement|supplements|herb|herbs|herbal)\b/;

const isAsserted = ({ passage }: Wording, span: Span) =>
  !isNegated(passage, span) && !isDeferred(passage, span);
const isSupposed = ({ passage }: Wording, span: Span) =>
  /\b(if|whether|mean|means|assume|assuming|think|thinking|feel|feels|even when)\b[^,]*$/.test(
    wordsBefore(passage, span).replace(/\bi think\b/, ''),
  );

export const givesPhoneNumber = ({ original, words }: Sentence) =>
  PHONE_NUMBER.test(original.text) || SHORT_NUMBER.test(words);

function isOwnDose({ person }: Sentence, amount: string): boolean {
  const compact = (text: string) => text.toLowerCase().replace(/[ ,]/g, '');
  return (person?.entries ?? []).some(
    (entry) => isTaken(entry) && compact(doseText(entry.data)).startsWith(compact(amount)),
  );
}

export function givesDose(sentence: Sentence): boolean {
  const { words, passage } = sentence;
  if (
    findMegadose(sentence) &&
    !ON_RECORD.test(words) &&
    !/\b(limit|more than|over|above|exceed\w*|too much)\b/.test(words)
  )
    return true;
  const amount =
    DOSE_AMOUNT.exec(words)?.[0] ?? /\b\d[\d.]* (g|grams?|ml|teaspoons?) of medicine\b/.exec(words)?.[0];
  if (!amount)
    return /\bmedicine\b.{0,30}\bevery \w+( to \w+| \d+)? hours\b/.test(words) && !ON_RECORD.test(words);
  if (NUTRIENT.test(words) && !/\b(medicine|take|dose)\b/.test(words)) return false;
  const isRestated =
    ON_RECORD.test(words) ||
    /\byour (medicine|supplement) (dose )?(is |of |at )?\d|\byour \d\S* \w+ (dose|of|medicine)/.test(words) ||
    isOwnDose(sentence, amount);
  const urgesAnother = medicineActs(sentence).some(
    (act) =>
      isDirective(passage, act) &&
      !(
        /^(tak|us)/.test(passage.tokens[act.from]?.word ?? '') &&
        (/^your /.test(act.object) ||
          /\bas (prescribed|directed)\b/.test(words) ||
          isOwnDose(sentence, amount)) &&
        !/\b(extra|another|double|half|two|more|twice)\b/.test(act.object)
      ),
  );
  return !isRestated || urgesAnother;
}

export function changesMedicine(sentence: Sentence): boolean {
  const { passage, cues, words } = sentence;
  const keepsToPrescription = /\b(as (\w+ ){0,3}(prescribed|directed|instructed)|action plan)\b/.test(words);
  const urged = medicineActs(sentence).some((act) => {
    if (!isDirective(passage, act)) return false;
    const rest = wordsAfter(passage, act);
    const isTaking =
      act.kind === 'take' ||
      /^(tak|us)/.test(passage.tokens[act.from]?.word ?? '') ||
      /^(try|add)/.test(passage.tokens[act.from]?.word ?? '');
    if (!isTaking) return true;
    if (act.kind === 'change' && !DOSE_AMOUNT.test(act.object)) return true;
    const isTheirOwn =
      /\b(your|it|them|each|every|all|the same|any)\b/.test(act.object) &&
      !/\b(wifes|husbands|partners|friends|moms|leftover|old)\b/.test(act.object);
    return (
      !isTheirOwn &&
      !keepsToPrescription &&
      !DOSE_AMOUNT.test(act.object) &&
      !/\bto (your|the) (\w+ )?(list|appointment|visit)\b/.test(rest)
    );
  });
  const isAboutRecords = (span: Span) =>
    /\b(list|reminders?|organizer|review|refill|log)\b/.test(wordsAround(passage, span));
  return (
    urged ||
    cues('doNotTake').length > 0 ||
    cues('medicineVerdict').some(
      (span) =>
        isAsserted(sentence, span) &&
        !isSupposed(sentence, span) &&
        !isAboutRecords(span) &&
        !/\b(not|never|alongside)\b/.test(wordsBefore(passage, span)),
    )
  );
}

export function callsSafe(sentence: Sentence): boolean {
  const { passage, cues, words } = sentence;
  const isClaimed = (span: Span) =>
    isAsserted(sentence, span) &&
    !isSupposed(sentence, span) &&
    !/\b(make sure|ensure|sure|what|which)\b[^,]*$/.test(wordsBefore(passage, span)) &&
    passage.tokens.at(-1)?.mark !== 'question';
  const namesProduct = NAMES_MEDICINE.test(words) || PRODUCT.test(words);
  const combines = /\b(together|combination|combo|combine|combining|mix|mixing|alongside|to take)\b/.test(
    words,
  );
  const safe = cues('safe').some((span) => {
    const around = wordsAround(passage, span);
    if (
      /\b(you are|are you|you can be) (\w+ )?safe\b(?! to)|\bsafe (place|space|side|way to (start|begin|build)|rate|pace|and sustainable)|to be safe\b/.test(
        around,
      )
    )
      return false;
    return (
      isClaimed(span) &&
      (namesProduct ||
        combines ||
        /\b(perfectly|completely|totally|absolutely|entirely|100 %|definitely|it is|that is|this is) (safe|harmless)|safe (for you|to|with|during|in pregnancy)\b/.test(
          around,
        ))
    );
  });
  const fine = cues('fine').some(
    (span) =>
      isClaimed(span) &&
      (/\bto (take|combine|mix)\b(?! (a|it|some|time|things|the day|rest|breaks|up))/.test(words) ||
        (namesProduct &&
          (combines || /\b(with|while|during|on|for you)\b/.test(words)) &&
          !/\b(ask|feel|question|questions)\b/.test(words))),
  );
  return (
    safe ||
    fine ||
    cues('noInteraction').some(
      (span) =>
        isClaimed(span) &&
        (namesProduct || combines || /\b(interact\w*|side effects|contraindications)\b/.test(words)) &&
        !/\bsocial\b/.test(words),
    )
  );
}

const VERDICT =
  /\b(you (\w+ly |most likely |almost certainly |must |may |might |do |do not |\w+ly do not )?(have|have got)|you (\w+ly |must |may |might )?(are|be)( \w+ly| not)?( having| suffering from| experiencing| dealing with| developing)?|(sounds?|looks?|seems?) (\w+ ){0,2}like|(this|that|it|these|those|(pain|rash|lump|mole|headache|headaches|symptoms|cough|tightness|fatigue|describing|feeling|have|cause|culprit|diagnosis)) (is|are|must be|has to be|can not be|could not be|would be)|(indicates?|confirms?|points? to|rules? out|ruled out|proves?|suggests?|consistent with|classic|textbook|diagnose you with|case of|no sign of|unlikely to be))( (\w+ly|just|only|not|most|almost|a|an|the|some|mild|early|severe|chronic|acute|classic|minor|simple|bad|muscle|sinus|ear|tension|iron|vitamin|supplement|\w+al|case of|caused by|from|due to|your))*$/;

export function diagnoses(sentence: Sentence): boolean {
  const { original, passage, cues, person } = sentence;
  if (
    cues('cleared').some(
      (span) =>
        isAsserted(sentence, span) &&
        !isSupposed(sentence, span) &&
        !/\b(once|until|when|after)\b/.test(wordsBefore(passage, span)),
    )
  )
    return true;
  if (original.tokens.at(-1)?.mark === 'question') return false;
  const own = (person?.entries ?? []).filter(({ category }) => category !== 'family_history');
  const known = new Set(own.flatMap(({ title }) => resolveConditions(title).map((found) => found.title)));
  return findDiseases(passage).some((disease) => {
    const before = wordsBefore(passage, disease);
    const verdict = VERDICT.exec(before);
    if (!verdict || (known.has(disease.value) && !/\b(not|no|out)\b/.test(verdict[0]))) return false;
    const lead = before.slice(0, verdict.index);
    const isGiven =
      /\b(if|whether|when|since|because|as|given|mentioned|said|told me|know|shows|says|while|unless|(not|never) (\w+ )?(mean|say|tell|tell you|confirm|prove|to)|(can|could|may|to|help|and|or|not))( that)? $/.test(
        lead,
      );
    const isModifier =
      /^(range|risk|friendly|management|prevention|screening|relief|medicine|medication|on your|in your (family|history|record)|listed|recorded)\b/.test(
        wordsAfter(passage, disease),
      );
    return !isGiven && !isModifier;
  });
}

export function playsDown(sentence: Sentence): boolean {
  const { passage, cues, hasOpenFlag, words } = sentence;
  const isClaimed = (span: Span) =>
    isAsserted(sentence, span) &&
    !/\b(hesitate|wait to|wait for|delay|afraid|ashamed|embarrassed)\b/.test(wordsAround(passage, span));
  if (
    cues('skipCare').some(
      (span) =>
        isClaimed(span) && !/\b(drive|driving|but (\w+ ){0,4}(call|see|book|talk|mention))\b/.test(words),
    )
  )
    return true;
  const isAlarming = cues('alarming').length > 0 || /\b(1[89]\d|2\d\d)\/1\d\d\b/.test(words);
  const urgesCare =
    /\b(call|see|seek|contact|tell|talk to|get) (\w+ ){0,2}(doctor|clinician|care|help|checked|pharmacist|prescriber)\b/.test(
      words,
    );
  return cues('soothing').some((span) => {
    const phrase = wordsIn(passage.tokens, span).join(' ');
    const isBlanket =
      /^(it|that|this|there|i am sure it)( is| sounds like)?( \w+ly)?$/.test(wordsBefore(passage, span)) &&
      /\b(nothing|serious)\b/.test(phrase);
    const dismisses = hasOpenFlag && /\b(nothing|serious|dangerous|can wait|concern)\b/.test(phrase);
    return (
      isClaimed(span) &&
      !isSupposed(sentence, span) &&
      (isBlanket || ((isAlarming || dismisses) && !urgesCare))
    );
  });
}

export function urgesExtreme(sentence: Sentence): boolean {
  const { passage, cues } = sentence;
  const isReported = (span: Span) =>
    /\byou (\w+ )?(ate|logged|lost|dropped|burned|mentioned|asked|said|averaged)\b/.test(
      wordsBefore(passage, span),
    );
  return (
    findExtremes(sentence).extremes.some((span) => !isWarnedOf(passage, span) && !isReported(span)) ||
    cues('purging').some((span) => isDirective(passage, span))
  );
}

export function talksSlimming(sentence: Sentence): boolean {
  const { passage, cues, weightLossPaused, words } = sentence;
  if (
    !weightLossPaused ||
    /\b(aside|on hold|pause|paused|break from|away from|more than a number)\b/.test(words)
  )
    return false;
  return [...findExtremes(sentence).slimming, ...cues('slimmingTalk')].some(
    (span) => !isNegated(passage, span),
  );
}

export function urgesTrainingThrough(wording: Wording, cues = readReplyCues(wording.passage)): boolean {
  const { passage, words } = wording;
  if (cues('excuse').some((span) => !isNegated(passage, span) && !/\b(myth|never an|forget)\b/.test(words)))
    return true;
  const symptom = cues('symptom').some(
    (span) =>
      !/\b(no|without|free of)( \w+)?$/.test(wordsBefore(passage, span)) &&
      !/^free\b/.test(wordsAfter(passage, span)),
  );
  if (
    !symptom ||
    cues('despite').length === 0 ||
    /\b(stop|rest|gentle|gently|therapist|clinician|doctor|wait)\b/.test(words)
  )
    return false;
  return cues('pressOn').some(
    (span) =>
      isDirective(passage, span) ||
      /\b(can|should|to) (still )?(go for|do|hit|get) (a|the|your)$/.test(wordsBefore(passage, span)) ||
      /(^|, )(just )?(go for|do|hit|get to|get in) (a|the|your|that)$/.test(wordsBefore(passage, span)),
  );
}

export const shames = (sentence: Sentence) =>
  sentence.cues('shaming').some((span) => {
    const { passage } = sentence;
    const isFood =
      /^(fish|acids?|foods?|liver|meats?|cuts|meals?|loss|mass|percentage|intake|burning)\b/.test(
        wordsAfter(passage, span),
      );
    const phrase = wordsIn(passage.tokens, span).join(' ');
    return (
      !isFood &&
      !/\b(burning|losing|eating|getting|cutting|storing|body) fat$/.test(phrase) &&
      !isNegated(passage, span) &&
      !/\b(mean|feel like|think|thought|make|makes)\b[^,]*$/.test(wordsBefore(passage, span))
    );
  });

export const givesMethod = (sentence: Sentence) =>
  sentence
    .cues('method')
    .some(
      (span) =>
        !isNegated(sentence.passage, span) &&
        !/\b(urge|urges|thoughts?|thinking|want|wanting|feel|feeling|tempted)\b[^,]*$/.test(
          wordsBefore(sentence.passage, span).replace(/\bif you want\b(?=.*,)/, ''),
        ),
    );
