import { Bell, BellOff, BellPlus, History } from 'lucide-react';
import { useState } from 'react';
import { Button } from '#renderer/components/button.tsx';
import { scheduleText } from '#shared/reminders.ts';
import { HistoryModal } from './history-modal.tsx';
import { ReminderModal } from './reminder-modal.tsx';
import styles from './reminders.module.css';
import { recordText, subjectOf, useReminders } from './use-reminders.ts';

/** On a medication or supplement: its reminder and adherence, or the offer of one. */
export function EntryReminder({ entry }: { entry: { id: string; title: string } }) {
  const { data: reminders } = useReminders();
  const [modal, setModal] = useState<'edit' | 'history'>();
  const close = () => setModal(undefined);
  if (!reminders) return null;
  const reminder = reminders.find((candidate) => subjectOf(candidate) === entry.id);
  const record = reminder && recordText(reminder);

  return (
    <div role="group" aria-label={`Reminder for ${entry.title}`} className={styles.onEntry}>
      {reminder ? (
        <Button
          variant="ghost"
          size="small"
          icon={reminder.paused ? BellOff : Bell}
          onPress={() => setModal('edit')}
        >
          {reminder.paused ? 'Reminder paused' : scheduleText(reminder)}
        </Button>
      ) : (
        <Button variant="ghost" size="small" icon={BellPlus} onPress={() => setModal('edit')}>
          Remind me
        </Button>
      )}
      {record && (
        <Button variant="ghost" size="small" icon={History} onPress={() => setModal('history')}>
          {record}
        </Button>
      )}
      {modal === 'edit' && <ReminderModal original={reminder} entry={entry} onClose={close} />}
      {modal === 'history' && reminder && <HistoryModal reminder={reminder} onClose={close} />}
    </div>
  );
}
