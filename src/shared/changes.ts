import { z } from 'zod';
import { EntryCategory, EntryData } from './health.ts';
import { PlanDraft } from './plans.ts';
import { Reading } from './readings.ts';

const ExistingEntry = z.object({ id: z.string(), category: EntryCategory, title: z.string() });

/** Something a conversation can write, at once or after the person confirms it. */
export const Change = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('add_entry'), category: EntryCategory, data: EntryData }),
  ExistingEntry.extend({ kind: z.literal('update_entry'), fields: EntryData.partial() }),
  ExistingEntry.extend({ kind: z.literal('archive_entry') }),
  z.object({ kind: z.literal('add_reading'), reading: Reading }),
  z.object({ kind: z.literal('add_plan'), plan: PlanDraft }),
  z.object({ kind: z.literal('add_memory'), text: z.string() }),
  z.object({ kind: z.literal('raise_flag'), rule_id: z.string(), description: z.string() }),
]);
export type Change = z.infer<typeof Change>;

/** A change that was made, with what Undo needs. */
export const Receipt = z.object({
  id: z.string(),
  change: Change,
  /** The entry, reading, plan or memory that was written. */
  target_id: z.string(),
  /** The values that an update replaced. */
  replaced: EntryData.partial().optional(),
  undone: z.boolean(),
});
export type Receipt = z.infer<typeof Receipt>;

/** Changes that wait for the person's yes. */
export const Offer = z.object({
  question: z.string(),
  /** Lines shown under the question, such as a rule's warning signs. */
  details: z.array(z.string()).optional(),
  changes: z.array(Change),
});
export type Offer = z.infer<typeof Offer>;

export const Card = Offer.extend({
  id: z.string(),
  suggested_by: z.enum(['rules', 'model']),
  state: z.enum(['open', 'confirmed', 'dismissed']),
});
export type Card = z.infer<typeof Card>;
