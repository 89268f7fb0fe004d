import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { Button, IconButton } from '#renderer/components/button.tsx';
import { Modal, ModalActions } from '#renderer/components/modal.tsx';
import { QueryState } from '#renderer/components/query-state.tsx';
import { formatDate, today } from '#renderer/lib/format-date.ts';
import { hale } from '#renderer/lib/hale.ts';
import { addDays } from '#shared/dates.ts';
import type { Reminder } from '#shared/reminders.ts';
import { OccurrenceRow } from './occurrence-row.tsx';
import styles from './occurrences.module.css';

const DAY = new Intl.DateTimeFormat('en-US', {
  weekday: 'short',
  month: 'short',
  day: 'numeric',
  timeZone: 'UTC',
});

/** A week at a time, newest first. Any answer can be given or corrected here. */
export function HistoryModal({ reminder, onClose }: { reminder: Reminder; onClose: () => void }) {
  const [to, setTo] = useState(today);
  const from = addDays(to, -6);
  const history = useQuery({
    queryKey: ['reminders', reminder.id, to],
    queryFn: () => hale.reminders.history({ id: reminder.id, from, to }),
    placeholderData: keepPreviousData,
  });

  return (
    <Modal title={`History of ${reminder.title}`} onClose={onClose}>
      <div className={styles.pager}>
        <IconButton
          icon={ChevronLeft}
          label="Earlier week"
          isDisabled={from <= reminder.since}
          onPress={() => setTo(addDays(to, -7))}
        />
        <span aria-live="polite">
          {formatDate(from)} to {formatDate(to)}
        </span>
        <IconButton
          icon={ChevronRight}
          label="Later week"
          isDisabled={to >= today()}
          onPress={() => setTo(addDays(to, 7))}
        />
      </div>
      <QueryState query={history} errorTitle="Failed to load the history">
        {(occurrences) =>
          occurrences.length === 0 ? (
            <p>This reminder was not due in that week.</p>
          ) : (
            <ul className={styles.rows}>
              {occurrences.toReversed().map((occurrence) => (
                <OccurrenceRow
                  key={occurrence.date + occurrence.time}
                  reminder={reminder}
                  occurrence={occurrence}
                >
                  {DAY.format(new Date(occurrence.date))}
                </OccurrenceRow>
              ))}
            </ul>
          )
        }
      </QueryState>
      <ModalActions>
        <Button onPress={onClose}>Close</Button>
      </ModalActions>
    </Modal>
  );
}
