import { z } from 'zod';
import { Series } from './trends.ts';
import { CalendarDate } from './validation.ts';

/** What a figure in a reply rests on. */
export const Evidence = z.object({
  /** What was measured, and on which days if not on all: "Sleep, on weekends". */
  label: z.string(),
  from: CalendarDate,
  to: CalendarDate,
  days_with_data: z.number(),
  /** As the person reads them. */
  sources: z.array(z.string()),
  /** The values behind the figure. A long period is given as weekly or monthly averages. */
  series: Series.optional(),
});
export type Evidence = z.infer<typeof Evidence>;
