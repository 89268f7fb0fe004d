import { z } from 'zod';

/** What importing an export added. All are zero if the account already held everything in it. */
export const ImportedExport = z.object({
  profile_details: z.number(),
  /** History entries, flags, plans, messages, reminders and the like. */
  records: z.number(),
  readings: z.number(),
  device_records: z.number(),
});
export type ImportedExport = z.infer<typeof ImportedExport>;
