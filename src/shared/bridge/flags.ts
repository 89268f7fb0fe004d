import { z } from 'zod';
import { Flag, MedicineCheck } from '../flags.ts';
import { PersonalRanges } from '../personal-ranges.ts';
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
  medicineCheck: call(Nothing, MedicineCheck),
  ranges: call(Nothing, PersonalRanges),
  /** Replaces them all. */
  setRanges: call(PersonalRanges, Nothing),
};
