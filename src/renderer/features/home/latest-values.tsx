import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { ButtonLink } from '#renderer/components/button.tsx';
import { Card } from '#renderer/components/card.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { Quantity } from '#renderer/components/quantity.tsx';
import { formatDate } from '#renderer/lib/format-date.ts';
import { hale } from '#renderer/lib/hale.ts';
import { groupOf, trendPath } from '#renderer/lib/metric-looks.ts';
import { latestDayText, metricLabel, pointText } from '#renderer/lib/metric-text.ts';
import { useUnits } from '#renderer/lib/profile.ts';
import { isUnsupported } from '#shared/errors.ts';
import { describeSource } from '#shared/sources.ts';
import type { Latest } from '#shared/trends.ts';
import { displayUnit, formatMetric } from '#shared/units.ts';
import styles from './latest-values.module.css';

/** Today's measurements, and the sources that have gone quiet. It shows nothing until there is data. */
export function LatestValues({ now }: { now: Date }) {
  const { data, error } = useQuery({
    queryKey: ['health', 'today', now.toDateString()],
    queryFn: () => hale.trends.today(),
  });
  if (isUnsupported(error)) return null;
  if (!data)
    return error && <Notice kind="warning">Today’s numbers could not be loaded. {error.message}</Notice>;

  return (
    <>
      {data.values.length > 0 && (
        <Card as="section" aria-label="Today at a glance" className={styles.summary}>
          <h2>Today at a glance</h2>
          <Link to="/main/trends">All trends</Link>
          <ul>
            {data.values.map((latest) => (
              <Value key={latest.metric} latest={latest} />
            ))}
          </ul>
        </Card>
      )}
      {data.stale.length > 0 && (
        <Notice
          kind="warning"
          action={
            <ButtonLink to="/main/wearables" size="small">
              Update
            </ButtonLink>
          }
        >
          {data.stale.map(({ source, last_date }) => (
            <p key={source}>
              Nothing new from {describeSource(source)} since {formatDate(last_date)}.
            </p>
          ))}
        </Notice>
      )}
    </>
  );
}

function Value({ latest }: { latest: Latest }) {
  const { metric, baseline } = latest;
  const units = useUnits();
  const { icon: Icon, tone } = groupOf(metric);
  return (
    <li data-tone={tone}>
      <Link to={trendPath(metric)} className={styles.value}>
        <span className={styles.label}>
          <Icon aria-hidden />
          {metricLabel(metric)}
        </span>
        <Quantity>{pointText(metric, latest, displayUnit(metric, units))}</Quantity>
        {latestDayText(latest)}
        {baseline && ` · usually ${formatMetric(metric, baseline.mean, units).replace(' steps', '')}`}
      </Link>
    </li>
  );
}
