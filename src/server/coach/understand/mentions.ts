import { contextOf } from '#server/language/passage.ts';
import { wordSet } from '#server/language/word-set.ts';
import { isTaken } from '#server/lexicon/products.ts';
import type { Act } from './cues.ts';
import { type Footing, footingOf } from './footing.ts';
import type { Named } from './names.ts';
import { gapBefore, sentenceAt, wordsBefore } from './nearby.ts';
import { type Piece, type Pieces, isRegimen, wordsOf } from './pieces.ts';
import { FORM_WORD } from './regimen.ts';

/** What is said of a name. `owns` is a bare "my", and `reason` is what a medicine is taken for. */
export interface Frame {
  act: Act | 'owns' | 'reason';
  footing: Footing;
  /** The cue's words, and the index of its piece. */
  cue: string;
  at: number;
}

export interface Mention {
  name: Named;
  /** The index of its piece. */
  at: number;
  frame?: Frame;
}

/** Words that may stand between a cue and its names without changing what is said. */
const FILLERS = wordSet(`
  a an the some my our and or nor plus also both as well too either just only still any of this that these those
  following another other new daily regular generic low high dose dosage doses strength extra small little about
  around bit half each x po oral orally by mouth extended release over counter otc mild moderate severe bad terrible
  really very pretty quite slight slightly chronic early advanced stage controlled uncontrolled poorly borderline
  recurrent recurring frequent occasional lifelong left right total partial double full emergency laparoscopic major
  minor open called named something medicine medication medications meds med drug things like namely mostly mainly
  rescue nasal liquid chewable topical prescribed along together recently newly officially currently then one
  deathly severely highly all case course round off`);
/** Within a list these, too, only join one item to the next. */
const LIST_FILLERS = wordSet('with food water meals when needed in at on oh yeah um uh then');
const OPENS_ASIDE = /^(for|to|which|when|if|before|after|because|since|from|in)$/;
const LONGEST_ASIDE = 5;
const SELF_CUEING =
  /^(broke|fractured|tore|ruptured|sprained|dislocated|gave|miscarried|hospitalized|admitted)\b/;

const ACTS_ON_PRODUCTS = new Set([
  'takes',
  'doses',
  'has',
  'took',
  'stopped',
  'switched',
  'add',
  'remove',
  'allergic',
]);

/** Follows one cue along the list of names that it governs. */
class Run {
  readonly frame: Frame;
  last: Named | undefined;
  /** How many more words of an aside ("for my bad knee") may pass. */
  aside = 0;
  /** Unknown words since the last name. A list survives an item that no lexicon knows. */
  strays = 0;

  constructor(frame: Frame) {
    this.frame = frame;
  }
}

const markBefore = ({ passage }: Pieces, { from }: Piece) => passage.tokens[from - 1]?.mark;

function crossesSentence(cut: Pieces, piece: Piece, run: Run): boolean {
  const mark = markBefore(cut, piece);
  if (mark !== 'stop' && mark !== 'question') return false;
  const gap = gapBefore(cut.passage, piece.from);
  const numbered = /^\d\d?$/.test(cut.passage.tokens[piece.from - 1]?.word ?? '');
  const carriesOn = run.last !== undefined && /^(also|and|plus|oh)$/.test(wordsOf(cut, piece));
  return mark === 'question' || !(/[\n;]/.test(gap) || numbered || carriesOn);
}

/** Whether a run goes on past a piece that is neither a name nor a cue. */
function survives(cut: Pieces, piece: Piece, run: Run): boolean {
  if (piece.kind !== 'word') return true;
  const word = wordsOf(cut, piece);
  if (/^(i|but|not|no|without|never|except|versus|vs)$/.test(word)) return false;
  if (run.last && OPENS_ASIDE.test(word)) run.aside = LONGEST_ASIDE;
  else if (word === 'and' || word === 'plus') run.aside = run.strays = 0;
  else if (FILLERS.has(word) || FORM_WORD.test(word) || /^(weeks?|months?|years?|old)$/.test(word))
    return true;
  else if (run.last && LIST_FILLERS.has(word)) return true;
  else if (run.aside > 0) run.aside--;
  else return ++run.strays <= 2;
  return true;
}

/** The frame that a run gives a name, which turns on the word that leads into the name. */
function frameIn(cut: Pieces, run: Run, name: Named, at: number): Frame | undefined {
  const lead = wordsBefore(cut.passage, name.from, 'sentence');
  const { frame, last } = run;
  if (last && isTaken(last) && !isTaken(name) && frame.act !== 'allergic') {
    const isReason =
      /\b(for|treat|manage|control|help with|because of|due to|lower)( (my|the|a|an))?( \w+)?$/.test(lead);
    return isReason && !/\bprevent/.test(lead) ? { ...frame, act: 'reason', at } : undefined;
  }
  if (frame.act === 'switched')
    return { ...frame, act: last && /\b(to|with|for)\b( \S+){0,3}$/.test(lead) ? 'takes' : 'stopped' };
  if (frame.act === 'stopped' && last && /\b(for|to)$/.test(lead))
    return isTaken(name) ? { ...frame, act: 'takes' } : undefined;
  return run.strays > 0 || run.aside > 0 ? undefined : frame;
}

/** The frame of a name with no cue before it: "my inhaler", "broke my wrist", "I'm 54 with asthma". */
function impliedFrame(cut: Pieces, name: Named, at: number): Frame | undefined {
  const lead = wordsBefore(cut.passage, name.from);
  const { who, stance } = contextOf(cut.passage, name);
  const words = wordsOf(cut, name);
  if (SELF_CUEING.test(words))
    return {
      act: 'had',
      footing: footingOf(cut.passage, name, { act: 'had', kind: 'verb' }),
      cue: words,
      at,
    };
  if (stance === 'story' || who === 'other') return undefined;
  if (
    /\bmy( (daily|morning|evening|nightly|usual|new|current|chronic|severe|bad|recent|left|right|[\d.]+ \w+|(dose|prescription) (of|for)))?$/.test(
      lead,
    )
  )
    return { act: 'owns', footing: 'own', cue: 'my', at };
  const describesSelf =
    /(^|\bi am )(a |an )?\d+( \w+| ,){0,5} (with|on)( \w+)?$/.test(lead) ||
    /\bi am an? (\w+ ){1,3}with$/.test(lead);
  return describesSelf && stance === 'asserted'
    ? { act: isTaken(name) ? 'takes' : 'has', footing: 'own', cue: 'with', at }
    : undefined;
}

/** A cue after the name: "my metformin was discontinued", "I have a peanut allergy". */
function trailingFrame(cut: Pieces, at: number, before: Frame | undefined): Frame | undefined {
  const next = cut.pieces.slice(at + 1, at + 4).find((piece) => !isRegimen(piece));
  if (next?.kind !== 'cue' || next.cue.kind !== 'after') return undefined;
  const cue = wordsOf(cut, next);
  if (before && before.act !== 'owns' && !/\bi\b/.test(cue)) {
    const keepsAct = before.act === 'remove' || (before.act === 'add' && next.cue.act !== 'allergic');
    return { ...before, act: keepsAct ? before.act : next.cue.act };
  }
  const footing = before?.act === 'owns' ? 'own' : footingOf(cut.passage, next, next.cue);
  // With no "my" or "I have", a noun such as "peanut allergy" is a topic unless it stands alone.
  const sentence = sentenceAt(cut.passage, next.from);
  const standsAlone =
    wordsBefore(cut.passage, cut.pieces[at]?.from ?? 0) === '' &&
    (sentence?.to === next.to || cut.passage.tokens[next.to - 1]?.mark);
  return before || cue.includes(' ') || standsAlone ? { act: next.cue.act, footing, cue, at } : undefined;
}

/** Whether a cue inside a list is only a word of it: "on" in "on top of", "take" in "which I take daily". */
const isIdle = (cut: Pieces, piece: Piece & { kind: 'cue' }, run: Run | undefined) =>
  piece.cue.kind === 'after' ||
  (run?.last !== undefined && run.aside > 0 && /^(manage|is|on|have|get)$/.test(wordsOf(cut, piece)));

/** Every name in the message, with what is said of it. */
export function findMentions(cut: Pieces): Mention[] {
  const mentions: Mention[] = [];
  let run: Run | undefined;
  for (const [at, piece] of cut.pieces.entries()) {
    if (run && crossesSentence(cut, piece, run)) run = undefined;
    if (run && markBefore(cut, piece)) run.aside = run.strays = 0;

    if (piece.kind === 'cue' && !isIdle(cut, piece, run)) {
      const footing = footingOf(cut.passage, piece, piece.cue);
      run = new Run({ act: piece.cue.act, footing, cue: wordsOf(cut, piece), at });
    } else if (piece.kind === 'name') {
      const { name } = piece;
      const previous = mentions.at(-1);
      const moreReasons =
        previous?.frame?.act === 'reason' &&
        !isTaken(name) &&
        at - previous.at <= 3 &&
        run !== undefined &&
        run.frame.at < previous.at;
      const governed = moreReasons ? previous.frame : run && frameIn(cut, run, name, at);
      const implied = impliedFrame(cut, name, at);
      const fitting = governed && (!isTaken(name) || ACTS_ON_PRODUCTS.has(governed.act));
      const yields = implied && (!fitting || governed.footing === 'unsure' || governed.act === 'took');
      const before = yields ? implied : governed;
      const frame = trailingFrame(cut, at, before) ?? before;
      mentions.push({ name, at, frame });

      // "Peanut and shellfish allergies": the last name's cue reaches back over the list.
      if (frame?.act === 'allergic' && frame !== before)
        for (const earlier of mentions.slice(-4, -1))
          if (earlier.name.category === 'allergies' && earlier.frame === before && before)
            earlier.frame = frame;
      if (frame && frame === implied && frame.act !== 'owns') run = new Run(frame);
      if (frame?.act === 'owns' && !run) run = new Run({ ...frame, footing: 'unsure' });
      if (run && (frame?.act !== 'reason' || !run.last)) run.last = name;
      if (run && frame) run.aside = run.strays = 0;
    } else if (run && !survives(cut, piece, run)) run = undefined;
  }
  return mentions;
}
