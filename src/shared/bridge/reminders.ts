import { z } from 'zod';
import { NewReminder, Occurrence, Reminder, ReminderChange, SlotAnswer } from '../reminders.ts';
import { Dates } from '../trends.ts';
import { ById, Nothing, call } from './call.ts';

export const reminders = {
  list: call(Nothing, z.array(Reminder)),
  add: call(NewReminder, Nothing),
  change: call(ById.extend(ReminderChange.shape), Nothing),
  remove: call(ById, Nothing),
  /** Oldest first. */
  history: call(ById.extend(Dates.shape), z.array(Occurrence)),
  answer: call(ById.extend(SlotAnswer.shape), Nothing),
};
