import { useQuery } from '@tanstack/react-query';
import { hale } from '#renderer/lib/hale.ts';
import { ADHERENCE_DAYS, type Reminder, adherenceText, dueCount } from '#shared/reminders.ts';

export const useReminders = () => useQuery({ queryKey: ['reminders'], queryFn: () => hale.reminders.list() });

/** The id of its entry, or the name of its metric. */
export const subjectOf = ({ target }: Reminder) => ('metric' in target ? target.metric : target.entry_id);

export const recordText = ({ adherence }: Reminder) =>
  dueCount(adherence) > 0 ? `Past ${ADHERENCE_DAYS} days: ${adherenceText(adherence)}` : undefined;
