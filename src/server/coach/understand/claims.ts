import { contextOf, textOf } from '#server/language/passage.ts';
import { resolveAllergens } from '#server/lexicon/allergens.ts';
import { isTaken } from '#server/lexicon/products.ts';
import type { EntryCategory, EntryData } from '#shared/health.ts';
import { reactionOf, regimenOf, timeOf } from './details.ts';
import { type Frame, type Mention, findMentions } from './mentions.ts';
import type { Named } from './names.ts';
import { anyOf, wordsAfter, wordsBefore } from './nearby.ts';
import { type Pieces, wordsOf } from './pieces.ts';
import { FORM_WORD } from './regimen.ts';
import { relativeOf } from './relatives.ts';

/**
 * What the person says of one thing. `has` is stated outright, `implied` in passing ("my inhaler") and
 * `likely` without a clear statement; `drop` says an entry no longer belongs; `asks` only considers it.
 */
export type Verdict = 'has' | 'implied' | 'likely' | 'stopped' | 'drop' | 'asks';

export interface Claim {
  verdict: Verdict;
  category: EntryCategory;
  data: EntryData;
  trust: Named['trust'];
  /** The name as it was typed. */
  written: string;
}

const ENDED_AFTER = /^(\S+ ){0,4}(anymore|any more|any longer)\b/;
const LIST_NAME =
  /\b(to|in|on|under|as|from|off)( of)? (my|the|a|an)? ?(\w+ )?(list|meds?|medic\w+|supplements?|conditions?|history|records?|profile|allerg\w+|procedures?|events?|chart)\b/;
/** After a name, these make it part of another thing: "diabetes test", "iron levels". */
const COMPOUND = new RegExp(
  `^${anyOf(`risk tests? testing screening scare scan check checked checkup panel symptoms? signs? doctor specialist clinic
    nurse research awareness prevention questions? levels? intake rich foods? diet free results? numbers? appointment
    consult consultation scheduled booked coming genes? study class educator tea latte water juice bread skillet like was_(normal|low|high|fine|\\d) is_(normal|low|high|fine|\\d) of_\\d \\d+_(mmol|mg_dl)`)}`.concat(
    '\\b',
  ),
);
/** Names that are as often a passing spell as a diagnosis. */
const COMES_AND_GOES =
  /^(Migraine|Anxiety|Insomnia|Acid reflux|Vertigo|Tension headaches|Low blood pressure|Nerve pain|Dry eye|Mouth ulcers|Shin splints)$/;
const CONSIDERING =
  /\b(thinking|considering|consider|try|trying|start|starting|want|wants|wanted|plan|planning|recommend\w*|suggest\w*|should|might|may|could|going to|will|curious|interested|about)\b/;

function productVerdict(cut: Pieces, mention: Mention, { act, footing, cue }: Frame): Verdict | undefined {
  const tail = wordsAfter(cut.passage, mention.name.to);
  const time = timeOf(cut, mention);
  const { dose, frequency } = regimenOf(cut, mention);
  if (act === 'remove')
    return footing === 'own' && !/^from (?!my (list|med|supp|hist|rec|prof)|the list)/.test(tail)
      ? 'drop'
      : undefined;
  if (act === 'stopped')
    return footing === 'own' && !time?.future && !/^(\S+ ){0,3}(dose|bottle|at the)\b/.test(tail)
      ? 'stopped'
      : undefined;
  if (act === 'add')
    return footing === 'own' && (LIST_NAME.test(tail) || !/^(to|in|into|on) (?!\d)/.test(tail))
      ? 'has'
      : undefined;
  if (act === 'owns') return footing === 'own' ? 'implied' : undefined;
  if (act === 'has')
    return footing === 'own' &&
      /^(have|get|got)$/.test(cue) &&
      (frequency ||
        /inhaler|epi|iud|mirena|nexplanon/i.test(`${mention.name.title} ${tail.split(' ')[0] ?? ''}`))
      ? 'has'
      : undefined;
  if (act !== 'takes') return undefined;

  if (cue === 'take' && /^off (of )?(my|the)/.test(tail)) return 'drop';
  if (footing === 'ended' || (footing === 'denied' && ENDED_AFTER.test(tail))) return 'stopped';
  if (footing === 'denied' || footing === 'past') return time && !time.rough ? undefined : 'drop';
  if (footing !== 'own') return undefined;
  const after = wordsAfter(cut.passage, mention.name.to, 'sentence');
  if (
    time?.future ||
    /^(start|starting)( |$)/.test(cue) ||
    /\bbut (i )?(have not|never|did not|do not|am not) (\w+ )?(start|tak|took|fill|pick)/.test(after)
  )
    return 'asks';
  const isTopic =
    /ing$/.test(cue) &&
    wordsBefore(cut.passage, cut.pieces[mention.frame?.at ?? 0]?.from ?? 0) === '' &&
    /^(\w+ ){0,3}(is|can|causes|helps|could|may|might|would|seems)\b/.test(tail);
  const justOnce =
    !frequency &&
    (/^(\S+ ){0,2}(once|before|twice)( ,| in my|$)/.test(tail) ||
      (/^(taking|using|have (taken|used))$|gave|given/.test(cue) &&
        time?.date !== undefined &&
        !time.rough &&
        !time.lasting));
  if (
    isTopic ||
    justOnce ||
    (/^have (taken|used)$/.test(cue) && !time?.lasting && !frequency && !/\b(for|since)\b/.test(tail))
  )
    return undefined;
  return /gave|given/.test(cue) && !frequency && !(dose && time === undefined) ? 'likely' : 'has';
}

/** An ordinary word counts as a product only when it is plainly taken like one. */
function isMeantAsProduct(cut: Pieces, mention: Mention): boolean {
  const tail = wordsAfter(cut.passage, mention.name.to);
  if (COMPOUND.test(tail)) return false;
  if (
    mention.name.trust !== 'everyday' &&
    (mention.name.category === 'medications' || mention.frame?.act !== 'owns')
  )
    return true;
  const { dose } = regimenOf(cut, mention);
  if (dose?.includes(' ') || FORM_WORD.test(tail.split(' ')[0] ?? '') || LIST_NAME.test(tail)) return true;
  const cue = mention.frame?.cue ?? '';
  if (mention.frame?.act === 'owns')
    return (
      mention.name.trust !== 'everyday' &&
      /\b(take|taking|took|forgot|missed|with) my\b/.test(wordsBefore(cut.passage, mention.name.from))
    );
  if (/^(Plan B|Ella|Emergency contraceptive|Grapefruit|Caffeine)$/.test(mention.name.title))
    return /^take$/.test(cue) && contextOf(cut.passage, mention.name).stance === 'asked';
  return (
    /tak|took|suppl|prescri|med|vitamins|stack|remove|delete|started$|stopped$|\bon$/.test(cue) &&
    !/^(in|with my (tea|coffee))\b/.test(tail)
  );
}

function historyVerdict(cut: Pieces, mention: Mention, { act, footing, cue }: Frame): Verdict | undefined {
  const { name } = mention;
  const lead = wordsBefore(cut.passage, name.from);
  const tail = wordsAfter(cut.passage, name.to);
  const time = timeOf(cut, mention);
  if (act === 'remove' || act === 'stopped') return footing === 'own' ? 'drop' : undefined;
  if (
    footing === 'ended' ||
    (footing === 'denied' && name.category === 'conditions' && act !== 'had' && cue !== 'having')
  )
    return 'drop';
  if (
    time?.future ||
    /\b(risk|chance|family)\b/.test(lead) ||
    /^(in|on) (my|the|both) (\w+ )?(family|side)/.test(tail)
  )
    return undefined;
  if (
    name.trust === 'everyday' &&
    act !== 'reason' &&
    !/^(,|$|and|since|for|but|too|as|so|which)/.test(tail) &&
    textOf(cut.passage, name) !== textOf(cut.passage, name).toUpperCase()
  )
    return undefined;
  const isSerious = (name.condition?.ids.length ?? 0) > 0 && !name.condition?.ids.includes('pregnancy');
  if (footing === 'past') return isSerious && act !== 'reason' ? 'likely' : undefined;
  if (footing !== 'own') return undefined;
  if (act === 'add') return 'has';
  if (act === 'reason') return 'implied';

  if (name.category !== 'conditions') {
    if (act === 'owns')
      return (/\b(since|after|from|before) my( \w+)?$/.test(lead) && !lead.includes('before')) ||
        /^was\b/.test(tail)
        ? 'implied'
        : undefined;
    if (act === 'takes') return /Chemo|Dialysis|Radiation|IVF/.test(name.title) ? 'has' : undefined;
    const isAhead =
      /^(having|get)$/.test(cue) ||
      (cue === 'have' && time !== undefined && !time.lasting && !time.rough) ||
      (cue === 'have' &&
        /^an? .*(oscopy|gram|biopsy|canal|scan|stroke|attack)/.test(
          `${lead.split(' ').at(-1) ?? ''} ${wordsOf(cut, name)}`,
        ));
    return (act === 'has' || act === 'had' || (act === 'is' && !/\ban?$/.test(lead))) && !isAhead
      ? 'has'
      : undefined;
  }
  if (COMES_AND_GOES.test(name.title) && !/diagnos|suffer|chronic|history/.test(`${cue} ${lead}`)) {
    const isSpell =
      /\b(a|an|some|another)( \w+)?$/.test(lead) ||
      /^(about|over|attack|before|after|from)\b/.test(tail) ||
      cue === 'having';
    if (isSpell || (time && !time.rough)) return undefined;
  }
  if (act === 'owns')
    return name.trust === 'everyday' && /[a-z]/.test(textOf(cut.passage, name)) ? undefined : 'implied';
  const isOver = act === 'had' || cue === 'was' || (cue === 'got' && name.title === 'Pregnancy');
  if (isOver)
    return /^(since|for (\w+ )?years)|^(all|my whole)/.test(tail) || time?.lasting
      ? 'has'
      : isSerious
        ? 'likely'
        : undefined;
  return act === 'has' || act === 'is' || (act === 'takes' && name.title.endsWith('ause'))
    ? 'has'
    : undefined;
}

function allergyClaim(
  cut: Pieces,
  mention: Mention,
  { act, footing }: Frame,
): Pick<Claim, 'verdict' | 'category' | 'data'> | undefined {
  const { name } = mention;
  const isDrop = act === 'remove' ? footing === 'own' : footing === 'denied' || footing === 'ended';
  if (name.condition || (!isDrop && footing !== 'own')) return undefined;
  const [allergen] = resolveAllergens(wordsOf(cut, name));
  const title = allergen?.family ? allergen.title : name.title;
  return {
    verdict: isDrop ? 'drop' : 'has',
    category: 'allergies',
    data: { title, reaction: reactionOf(cut, mention) },
  };
}

function isAskedAbout(cut: Pieces, { name, frame }: Mention): boolean {
  const { who, stance } = contextOf(cut.passage, name);
  if (who === 'other' || name.trust === 'unknown' || stance === 'story') return false;
  return (
    stance === 'asked' ||
    stance === 'supposed' ||
    (stance === 'asserted' &&
      frame?.footing !== 'own' &&
      CONSIDERING.test(wordsBefore(cut.passage, name.from)))
  );
}

function claimOf(cut: Pieces, mention: Mention): Pick<Claim, 'verdict' | 'category' | 'data'> | undefined {
  const { name, frame } = mention;
  const { category, title } = name;
  const tail = wordsAfter(cut.passage, name.to);
  const asksForAllergy =
    (frame?.act === 'add' || frame?.act === 'remove') &&
    /^((\S+ ){0,4}(to|as|from|under) (\w+ )?)?allerg/.test(tail);
  if (frame && (frame.act === 'allergic' || asksForAllergy)) return allergyClaim(cut, mention, frame);
  if (category === 'allergies')
    return frame?.act === 'remove' && frame.footing === 'own'
      ? { verdict: 'drop', category, data: { title } }
      : undefined;

  const time = timeOf(cut, mention);
  const began =
    time?.lasting ||
    category === 'health_events' ||
    category === 'procedures' ||
    /start|beg|diagnos|dx|put|prescribed|developed|had/.test(frame?.cue ?? '');
  const start_date = began ? time?.date : undefined;
  if (isTaken(name)) {
    if (!isMeantAsProduct(cut, mention)) return undefined;
    const verdict =
      (frame && productVerdict(cut, mention, frame)) ?? (isAskedAbout(cut, mention) ? 'asks' : undefined);
    return verdict && { verdict, category, data: { title, ...regimenOf(cut, mention), start_date } };
  }
  if (COMPOUND.test(tail)) return undefined;
  const relative = relativeOf(cut, mention);
  if (relative) return { verdict: 'likely', category: 'family_history', data: { title, relative } };
  const verdict = frame && historyVerdict(cut, mention, frame);
  return verdict && { verdict, category, data: { title, start_date } };
}

/** A message that is little but medicines and doses is a pasted list, though it has no "I take". */
function isBareList({ pieces }: Pieces, mentions: readonly Mention[]): boolean {
  const products = mentions.filter(({ name }) => isTaken(name));
  const words = pieces.filter(({ kind }) => kind === 'word' || kind === 'cue').length;
  const hasRegimen = pieces.some(
    (piece) => piece.kind === 'frequency' || (piece.kind === 'dose' && piece.dose.unit),
  );
  return (products.length > 2 || (products.length > 0 && hasRegimen)) && words <= products.length * 2 - 1;
}

/** What is taken "for blood pressure" treats the high kind. */
const UNSPOKEN_REASONS: [RegExp, string][] = [
  [/^(Lower (my )?)?(blood pressure|bp)\b/i, 'High blood pressure'],
  [/^Lower (my )?cholesterol/, 'High cholesterol'],
];

export function findClaims(cut: Pieces): Claim[] {
  const mentions = findMentions(cut);
  const bareList = isBareList(cut, mentions) && !cut.passage.text.includes('?');
  const claims: Claim[] = [];
  /** The medicines of the list being read that a closing "daily" or "for asthma" may still apply to. */
  let open: { claim: Claim; frame?: Frame }[] = [];
  for (const mention of mentions) {
    const { name, frame } = mention;
    const listed =
      bareList &&
      !frame &&
      isTaken(name) &&
      contextOf(cut.passage, name).stance === 'asserted' &&
      !COMPOUND.test(wordsAfter(cut.passage, name.to));
    const found = listed
      ? {
          verdict: 'likely' as const,
          category: name.category,
          data: { title: name.title, ...regimenOf(cut, mention) },
        }
      : claimOf(cut, mention);
    if (!found) continue;
    const claim = { ...found, trust: name.trust, written: textOf(cut.passage, name) };
    claims.push(claim);
    if (frame?.act === 'reason') {
      for (const { claim: medicine } of open) medicine.data.reason = claim.data.title;
      open = [];
    }
    if (!isTaken(claim)) continue;

    open = open.filter((earlier) => earlier.frame === frame && !earlier.claim.data.reason).slice(-5);
    if (!claim.data.dose && frame)
      for (const { claim: earlier } of open)
        if (!earlier.data.dose) earlier.data.frequency ??= claim.data.frequency;
    const isPair = /\band$/.test(wordsBefore(cut.passage, name.from)) && open.length === 1;
    open = [...(isPair || !claim.data.frequency ? open : []), { claim, frame }];

    const title = UNSPOKEN_REASONS.find(([pattern]) => pattern.test(claim.data.reason ?? ''))?.[1];
    if (
      title &&
      (claim.verdict === 'has' || claim.verdict === 'implied') &&
      claim.category === 'medications' &&
      !/^(Midodrine|Fludro|Florinef)/.test(name.title)
    ) {
      claim.data.reason = title;
      claims.push({
        verdict: 'implied',
        category: 'conditions',
        data: { title },
        trust: 'known',
        written: title,
      });
    }
  }
  return claims;
}
