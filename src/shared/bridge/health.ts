import { z } from 'zod';
import { EntryCategory, EntryData, HealthItem } from '../health.ts';
import { Title } from '../validation.ts';
import { ById, Nothing, call } from './call.ts';

export const health = {
  list: call(Nothing, z.array(HealthItem)),
  add: call(z.object({ category: EntryCategory, title: Title }), z.object({ id: z.string() })),
  update: call(ById.extend({ data: EntryData }), Nothing),
  archive: call(ById, Nothing),
};
