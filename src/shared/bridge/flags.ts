import { z } from 'zod';
import { Flag } from '../flags.ts';
import { LongText } from '../validation.ts';
import { ById, Nothing, call } from './call.ts';

export const flags = {
  /** Newest first, without the archived ones. */
  list: call(Nothing, z.array(Flag)),
  acknowledge: call(
    ById.extend({ notes: LongText.optional(), prescriberKnows: z.boolean().optional() }),
    Nothing,
  ),
  archive: call(ById, Nothing),
};
