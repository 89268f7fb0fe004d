import { z } from 'zod';

export const WearableService = z.enum(['fitbit', 'exist', 'whoop', 'garmin']);
export type WearableService = z.infer<typeof WearableService>;

export const RefreshResult = z.object({ status: z.string(), message: z.string().default('') });
export type RefreshResult = z.infer<typeof RefreshResult>;
