import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import { hale } from '#renderer/lib/hale.ts';
import type { MetricName } from '#shared/metrics.ts';
import { PeriodChoice } from '#shared/trends.ts';

/** The period lives in the address, so that it follows the person into a metric and back. */
export function usePeriodChoice() {
  const [params, setParams] = useSearchParams();
  const choice = PeriodChoice.catch({}).parse(Object.fromEntries(params));
  const choose = ({ range, to }: PeriodChoice) =>
    setParams({ ...(range && { range }), ...(to && { to }) }, { replace: true });
  return [choice, choose] as const;
}

/** Every metric with data, or only the one named. The last period stays in view while the next loads. */
export function useTrends(metric?: MetricName) {
  const [choice] = usePeriodChoice();
  return useQuery({
    queryKey: ['health', 'trends', metric, choice],
    queryFn: () => hale.trends.list({ ...choice, metric }),
    placeholderData: keepPreviousData,
  });
}
