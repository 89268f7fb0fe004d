import { Section } from '#renderer/components/section.tsx';
import { formatDate } from '#renderer/lib/format-date.ts';
import type { HealthItem } from '#shared/health.ts';
import { HEADINGS } from './categories.ts';
import styles from './health.module.css';
import { linkTarget } from './use-linked-item.ts';

export const readingDate = ({ data }: HealthItem) =>
  typeof data.date === 'string' ? formatDate(data.date) : '';

export function Readings({ readings }: { readings: HealthItem[] }) {
  return (
    <Section title="Latest Readings" icon={HEADINGS.vitals.icon}>
      <ul className={styles.readings}>
        {readings.map((reading) => (
          <Reading key={reading.id} reading={reading} />
        ))}
      </ul>
    </Section>
  );
}

function Reading({ reading }: { reading: HealthItem }) {
  const text = reading.data.description ?? '';
  const [figure = ''] = /^\d([\d.,/]*\d)?/.exec(text) ?? [];
  return (
    <li {...linkTarget(reading.id)} className={styles.reading}>
      <h3>{reading.title}</h3>
      <p>
        <strong>{figure}</strong>
        {text.slice(figure.length)}
      </p>
      <small>{readingDate(reading)}</small>
    </li>
  );
}
