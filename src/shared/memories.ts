import { z } from 'zod';

export const MAX_MEMORY_LENGTH = 300;

/** Something the coach keeps in mind, in the person's own words. */
export const Memory = z.object({ id: z.string(), text: z.string(), created_at: z.string() });
export type Memory = z.infer<typeof Memory>;
