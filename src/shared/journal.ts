import { z } from 'zod';
import { Provider } from './sources.ts';
import { CalendarDate } from './validation.ts';

/** A day's answer to a question in a wearable's journal, such as "Have any caffeine?". */
export const JournalAnswer = z.object({
  date: CalendarDate,
  question: z.string(),
  answer: z.boolean(),
  provider: Provider,
});
export type JournalAnswer = z.infer<typeof JournalAnswer>;
