import { Check, CircleDashed, Minus } from 'lucide-react';
import { Chip } from '#renderer/components/chip.tsx';
import { formatDate } from '#renderer/lib/format-date.ts';
import { formatQuantity } from '#shared/metrics.ts';
import { type PlanMetric, targetText } from '#shared/plans.ts';
import styles from './metrics.module.css';

const STANDINGS = {
  true: { tone: 'green', icon: Check, children: 'On track' },
  false: { tone: 'orange', icon: Minus, children: 'Off track' },
  null: { tone: 'grey', icon: CircleDashed, children: 'No data' },
} as const;

export function MetricTiles({ metrics }: { metrics: PlanMetric[] }) {
  return (
    <ul className={styles.tiles}>
      {metrics.map((metric, index) => (
        <MetricTile key={index} metric={metric} />
      ))}
    </ul>
  );
}

function MetricTile({ metric }: { metric: PlanMetric }) {
  const { display_name, latest_value, latest_unit, on_track, last_updated } = metric;
  return (
    <li className={styles.tile}>
      <div className={styles.tileHeading}>
        <h3>{display_name}</h3>
        <Chip {...STANDINGS[`${on_track}`]} />
      </div>
      <p className={styles.value}>
        {latest_value === null ? '–' : formatQuantity(latest_value, latest_unit ?? '')}
      </p>
      <p>Target: {targetText(metric)}</p>
      <p className={styles.date}>
        {last_updated ? `As of ${formatDate(last_updated)}` : 'Waiting for a first reading'}
      </p>
    </li>
  );
}
