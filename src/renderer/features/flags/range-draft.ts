import { storedUnit } from '#shared/metrics.ts';
import {
  PersonalRange,
  type PersonalRanges,
  RANGE_METRICS,
  type RangeMetric,
} from '#shared/personal-ranges.ts';

/** One metric's limits, as typed. */
export type RangeDraft = Record<'low' | 'high' | 'unit', string>;
export type RangeDrafts = Record<RangeMetric, RangeDraft>;
type Problems = Partial<Record<RangeMetric, string>>;

export function draftsOf(ranges: PersonalRanges): RangeDrafts {
  const drafts = RANGE_METRICS.map((metric) => {
    const {
      low = '',
      high = '',
      unit = metric === 'temperature' ? '°F' : storedUnit(metric),
    } = ranges[metric] ?? {};
    return [metric, { low: String(low), high: String(high), unit }];
  });
  return Object.fromEntries(drafts) as RangeDrafts;
}

/** A metric with both limits blank has no range. */
export function readDrafts(drafts: RangeDrafts): { ranges: PersonalRanges; problems: Problems } {
  const ranges: PersonalRanges = {};
  const problems: Problems = {};
  for (const metric of RANGE_METRICS) {
    const draft = drafts[metric];
    const [low, high] = [draft.low, draft.high].map((text) => (text.trim() ? Number(text) : undefined));
    if (low === undefined && high === undefined) continue;
    const { data, error } = PersonalRange.safeParse({ low, high, unit: draft.unit });
    const issue = error?.issues[0];
    if (issue) problems[metric] = issue.code === 'custom' ? issue.message : 'Enter each limit as a number';
    else ranges[metric] = data;
  }
  return { ranges, problems };
}
