import { CircleCheck, Flag as FlagIcon, OctagonAlert, TriangleAlert } from 'lucide-react';
import { Card } from '#renderer/components/card.tsx';
import type { Flag } from '#shared/flags.ts';
import { filterFlags } from './flag-filters.ts';
import styles from './flags.module.css';

const STATS = [
  { label: 'Total', icon: FlagIcon, tone: 'grey', status: 'all', type: 'all' },
  { label: 'Red', icon: OctagonAlert, tone: 'red', status: 'all', type: 'red' },
  { label: 'Yellow', icon: TriangleAlert, tone: 'yellow', status: 'all', type: 'yellow' },
  { label: 'Acknowledged', icon: CircleCheck, tone: 'green', status: 'acknowledged', type: 'all' },
] as const;

/** Without `flags` the counts are unknown, which is not the same as zero. */
export function FlagStats({ flags }: { flags?: Flag[] }) {
  return (
    <dl className={styles.stats}>
      {STATS.map(({ label, icon: Icon, tone, status, type }) => (
        <Card key={label} data-tone={tone} className={styles.stat}>
          <dt>
            <Icon aria-hidden />
            {label}
          </dt>
          <dd>{flags ? filterFlags(flags, status, type).length : '–'}</dd>
        </Card>
      ))}
    </dl>
  );
}
