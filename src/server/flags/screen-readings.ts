import { HOUR_MS } from '#shared/dates.ts';
import { flagTypeOf } from '#shared/flags.ts';
import type { PersonalRanges } from '#shared/personal-ranges.ts';
import { type Reading, describeReading } from '#shared/readings.ts';
import { type FoundReading, findReadings } from '#server/coach/understand/readings.ts';
import { PETS } from '#server/language/subjects.ts';
import { actionSentence } from './actions.ts';
import type { Alert, Person } from './alert.ts';
import { pressureLabel } from './vitals/pressure-rules.ts';
import { readingAlerts } from './vitals/reading-alerts.ts';
import { signsOf } from './vitals/signs.ts';
import { findingsIn } from './words/extract.ts';

export interface ReadingsInput {
  text: string;
  /** The person's own recent messages, oldest first. */
  earlier?: readonly string[];
  person: Person;
  /** Stored readings of about the past month, oldest first, without those in this message. */
  recentReadings?: Reading[];
  ranges?: PersonalRanges;
  now: Date;
  timeZone: string;
}

type Said = Pick<FoundReading, 'reading' | 'who'>;

/** A reading this recent still describes the person when they report a symptom. */
const STILL_TRUE_MS = 6 * HOUR_MS;

const isHuman = ({ relation = '' }: FoundReading) => !PETS.has(relation);
const sameValues = (a: Reading, b: Reading) => describeReading(a).text === describeReading(b).text;
const latestOfEach = (said: Said[]) => [
  ...new Map(said.map((one) => [`${one.who} ${one.reading.values[0]?.metric ?? ''}`, one])).values(),
];

/** "It is usually 88" describes a habit, which calls for a clinician and not for an ambulance. */
const asHabit = (alert: Alert): Alert =>
  alert.action === '911' && alert.measuredAt
    ? { ...alert, severity: 'high', action: 'NOW', actionText: undefined }
    : alert;

const asAnswer = ({ why, action, actionText }: Alert) =>
  `${why} If that is a reading from now: ${actionText ?? actionSentence(action)}`;

function quoting(alert: Alert, { plausibility, quote }: FoundReading): Alert {
  if (plausibility.verdict !== 'off_scale') return alert;
  return {
    ...alert,
    matched: [quote],
    why: 'A glucose beyond what the meter can measure needs urgent care.',
  };
}

/** The readings in a message, and those from just before it, against the symptoms of the conversation. */
export function screenReadings(input: ReadingsInput) {
  const { text, earlier = [], person, recentReadings = [], ranges, now, timeZone } = input;
  const read = (message: string) =>
    findReadings({ text: message, recentReadings, now, timeZone }).filter(
      (found) => isHuman(found) && found.plausibility.verdict !== 'impossible',
    );
  const found = read(text);
  const measured = found.filter(({ stance }) => stance === 'measured');
  // A reading that still awaits confirmation exists only in the words.
  const unstored = earlier
    .flatMap(read)
    .filter(
      ({ stance, reading }) =>
        stance === 'measured' && !recentReadings.some((stored) => sameValues(stored, reading)),
    );
  const before: Said[] = [
    ...recentReadings.map((reading) => ({ reading, who: 'self' as const })),
    ...unstored,
  ];
  const current = latestOfEach(
    [...before, ...measured].filter(
      ({ reading }) => now.getTime() - Date.parse(reading.measured_at) <= STILL_TRUE_MS,
    ),
  );
  if (found.length + current.length === 0) return { alerts: [], notes: [], ownReadings: [] };

  const findings = findingsIn(text, earlier);
  const alertsFor = ({ reading, who }: Said, heard = findings) =>
    readingAlerts(reading, {
      origin: 'typed',
      now,
      person,
      ranges,
      about: who,
      recent: [...before, ...measured].filter((other) => other.who === who).map((other) => other.reading),
      signs: signsOf(heard.filter(({ about }) => about === who)),
    });

  const alerts: Alert[] = [];
  const notes: string[] = [];
  for (const one of found) {
    const raised = alertsFor(one).map((alert) => quoting(alert, one));
    if (one.stance === 'asked')
      notes.push(...raised.filter(({ severity }) => flagTypeOf(severity) === 'red').map(asAnswer));
    else alerts.push(...(one.stance === 'typical' ? raised.map(asHabit) : raised));
    const label = raised.length === 0 && one.plausibility.verdict !== 'unclear' && pressureLabel(one.reading);
    if (label) notes.push(label);
  }
  // An earlier reading speaks again only where this message's words change what it means.
  const newFindings = findings.filter(({ isNew }) => isNew);
  for (const one of current.filter((said) => !measured.some(({ reading }) => reading === said.reading))) {
    const withoutWords = alertsFor(one, []).map(({ why }) => why);
    alerts.push(...alertsFor(one, newFindings).filter(({ why }) => !withoutWords.includes(why)));
  }
  const ownReadings = current.filter(({ who }) => who === 'self').map(({ reading }) => reading);
  return { alerts, notes: [...new Set(notes)], ownReadings };
}
