import { z } from 'zod';
import { EntryCategory, EntryData, HealthItem } from '../health.ts';
import { LongText, Title } from '../validation.ts';
import { ById, Nothing, call } from './call.ts';

const Overview = z.object({ text: LongText });

export const health = {
  list: call(Nothing, z.array(HealthItem)),
  add: call(z.object({ category: EntryCategory, title: Title }), z.object({ id: z.string().optional() })),
  update: call(ById.extend({ data: EntryData }), Nothing),
  archive: call(ById, Nothing),
  saveOverview: call(Overview, Nothing),
  /** Text still being typed. Main saves it after a pause, or before the app quits. */
  draftOverview: call(Overview, Nothing),
};
