import { BellRing } from 'lucide-react';
import { Link } from 'react-router-dom';
import { Section } from '#renderer/components/section.tsx';
import { OccurrenceRow } from './occurrence-row.tsx';
import styles from './occurrences.module.css';
import { useReminders } from './use-reminders.ts';

/** It shows nothing on a day without reminders. */
export function TodayReminders() {
  const rows = (useReminders().data ?? [])
    .flatMap((reminder) => reminder.today.map((occurrence) => ({ reminder, occurrence })))
    .sort((a, b) => a.occurrence.time.localeCompare(b.occurrence.time));
  if (rows.length === 0) return null;

  return (
    <Section title="Today’s reminders" icon={BellRing}>
      <ul className={styles.rows}>
        {rows.map(({ reminder, occurrence }) => (
          <OccurrenceRow key={reminder.id + occurrence.time} reminder={reminder} occurrence={occurrence}>
            {'metric' in reminder.target ? (
              <Link to={`/main/trends/${reminder.target.metric}`}>{reminder.title}</Link>
            ) : (
              <strong>{reminder.title}</strong>
            )}{' '}
            <span className={styles.dose}>{reminder.dose}</span>
          </OccurrenceRow>
        ))}
      </ul>
    </Section>
  );
}
