import { MetricChart } from '#renderer/components/chart/metric-chart.tsx';
import { formatDate } from '#renderer/lib/format-date.ts';
import { useUnits } from '#renderer/lib/profile.ts';
import type { Evidence } from '#shared/evidence.ts';
import { daysBetween } from '#shared/trends.ts';
import { displayUnit } from '#shared/units.ts';
import styles from './evidence.module.css';

const FEWEST_CHARTED_POINTS = 3;
/** With more figures than this in one reply, charts would bury the text. */
const MOST_CHARTS = 2;

function basis({ from, to, days_with_data, sources }: Evidence) {
  const days = [
    `${formatDate(from)} to ${formatDate(to)}`,
    `${days_with_data} of ${daysBetween(from, to) + 1} days`,
  ];
  return [...(from === to ? [formatDate(to)] : days), ...sources].join(' · ');
}

/** What the figures of a reply rest on. */
export function EvidenceList({ evidence }: { evidence: Evidence[] }) {
  const units = useUnits();
  return (
    <ul aria-label="Evidence" className={styles.evidence}>
      {evidence.map((item, index) => {
        const { series } = item;
        const isCharted =
          series && series.points.length >= FEWEST_CHARTED_POINTS && evidence.length <= MOST_CHARTS;
        return (
          <li key={index}>
            <p className={styles.label}>{item.label}</p>
            <p className={styles.basis}>{basis(item)}</p>
            {isCharted && <MetricChart series={series} unit={displayUnit(series.metric, units)} />}
          </li>
        );
      })}
    </ul>
  );
}
