// The right answers, computed from the invented data without the product's query code.
import { type Days, type Question, Statistic } from './cases.ts';
import { datesOf, weekdayName } from './periods.ts';
import { DAILY, type DailyName, type Entry, type Person } from './person.ts';

/** Durations are in minutes. */
export interface Figure {
  value: number;
  decimals: number;
}

export interface Truth {
  /** What the reply must state, in order. With `isEmpty`, it must also say that there is no data. */
  wanted: Figure[];
  isEmpty: boolean;
  /** Other true figures that may come with it. */
  context: Figure[];
}

const whole = (value: number) => ({ value, decimals: 0 });
const total = (values: number[]) => values.reduce((a, b) => a + b, 0);
const sessionsOf = ({ sessions }: Person, sport: string) =>
  sessions.filter((session) => sport === 'workouts' || session.sport === sport);

function middle(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const half = sorted.length / 2;
  return ((sorted[Math.ceil(half) - 1] ?? NaN) + (sorted[Math.floor(half)] ?? NaN)) / 2;
}

function holdsOn(person: Person, where: Days['where'], date: string) {
  if (!where) return true;
  if ('did' in where) return sessionsOf(person, where.did).some((session) => session.date === date);
  if ('did_not' in where) return sessionsOf(person, where.did_not).every((session) => session.date !== date);
  const [found] = person.daily.get(where.metric)?.find((entry) => entry.date === date)?.values ?? [];
  const limit = where.metric === 'sleep' ? where.value * 60 : where.value;
  return (
    found !== undefined &&
    { '<': found < limit, '<=': found <= limit, '>': found > limit, '>=': found >= limit }[where.is]
  );
}

function isOneOf(days: string | undefined, date: string) {
  if (!days) return true;
  const name = weekdayName(date);
  return days === `${name}s` || days === (name.startsWith('S') ? 'weekends' : 'weekdays');
}

function compute({ statistic, of }: Question, entries: Entry[]): number[] {
  const columns = (entries[0]?.values ?? []).map((_, index) =>
    entries.map(({ values }) => values[index] ?? NaN),
  );
  const [tops = []] = columns;
  const newestAt = (top: number) => entries.findLast(({ values }) => values[0] === top)?.values ?? [];
  switch (statistic) {
    case 'count':
      return [of === 'days' ? new Set(entries.map(({ date }) => date)).size : entries.length];
    case 'min':
      return newestAt(Math.min(...tops));
    case 'max':
      return newestAt(Math.max(...tops));
    case 'latest':
      return entries.at(-1)?.values ?? [];
    case 'total':
      return columns.map(total);
    case 'mean':
      return columns.map((values) => total(values) / values.length);
    case 'median':
      return columns.map(middle);
    case 'change':
      return columns
        .map((values) => Math.abs((values.at(-1) ?? NaN) - (values[0] ?? NaN)))
        .filter((change) => change > 1e-9);
  }
}

function sideOf(
  person: Person,
  question: Question,
  { period = '', days, where }: Days,
  [from, to] = datesOf(period, person.today, question.metric),
): Truth {
  const { metric, statistic, of } = question;
  const daily = person.daily.get(metric);
  const sessions = daily ? [] : sessionsOf(person, metric);
  const all =
    daily ??
    sessions.map(({ date, miles, minutes }) => ({ date, values: [of === 'distance' ? miles : minutes] }));
  const decimals = daily ? DAILY[metric as DailyName].decimals : Number(of === 'distance');
  const figures = (entry?: Pick<Entry, 'values'>) =>
    entry?.values.map((value) => ({ value, decimals })) ?? [];

  const inPeriod = all.filter(({ date }) => date >= from && date <= to && isOneOf(days, date));
  const chosen = inPeriod.filter(({ date }) => holdsOn(person, where, date));
  const isEmpty = (statistic === 'count' && daily ? inPeriod : chosen).length === 0;
  const values = isEmpty ? [] : compute(question, chosen);
  const described = sessions.filter((session) =>
    chosen.some(({ date, values: [value] }) => date === session.date && value === values[0]),
  );
  return {
    isEmpty,
    wanted: statistic === 'count' ? values.map(whole) : figures({ values }),
    context: [
      ...[chosen.length, inPeriod.length].map(whole),
      ...(where && 'value' in where
        ? [{ value: where.value * (where.metric === 'sleep' ? 60 : 1), decimals: 2 }]
        : []),
      ...(isEmpty ? figures(all.at(-1)) : []),
      ...(statistic === 'change' ? [chosen[0], chosen.at(-1)].flatMap(figures) : []),
      ...described.flatMap(({ miles, minutes }) => [{ value: miles, decimals: 1 }, whole(minutes)]),
    ],
  };
}

/** True figures of the metric over the periods that a reply says it used. A misread question gives one of these. */
export function figuresOver(
  person: Person,
  question: Question,
  periods: { from: string; to: string }[],
): Figure[] {
  const variants = Statistic.options.flatMap((statistic) =>
    (['distance', 'duration'] as const).map((of) => ({ ...question, statistic, of })),
  );
  return variants.flatMap((variant) =>
    [question, {}].flatMap((days) => {
      const [first, second] = periods.map(({ from, to }) => sideOf(person, variant, days, [from, to]));
      const { wanted = [], context = [] } = (first && second ? compared(first, second) : first) ?? {};
      return [...wanted, ...context];
    }),
  );
}

export function truthOf(person: Person, question: Question): Truth {
  const first = sideOf(person, question, question);
  return question.versus
    ? compared(first, sideOf(person, question, { ...question, ...question.versus }))
    : first;
}

function compared(first: Truth, second: Truth): Truth {
  const shown = ({ value, decimals }: Figure) => Math.round(value * 10 ** decimals) / 10 ** decimals;
  const gaps = first.wanted.map((figure, index) => ({
    ...figure,
    value: Math.abs(shown(figure) - shown(second.wanted[index] ?? figure)),
  }));
  return {
    isEmpty: first.isEmpty || second.isEmpty,
    wanted: [...first.wanted, ...second.wanted],
    context: [...first.context, ...second.context, ...gaps],
  };
}
