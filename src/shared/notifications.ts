import { z } from 'zod';

const Wording = z.object({ title: z.string(), body: z.string() });

/** What a system notification says, and where it leads. */
export const Message = z.object({
  /** A message replaces an earlier one with the same key. */
  key: z.string(),
  /** Safe on a lock screen: it names no symptom, medicine, reading or plan. */
  discreet: Wording,
  /** Shown instead when the person allows health details. */
  detailed: Wording.optional(),
  /** The page that a click opens. */
  route: z.string().regex(/^\/[\w-]/),
  /** `low` makes no sound, and `critical` stays until it is dismissed. */
  urgency: z.enum(['low', 'normal', 'critical']).optional(),
});
export type Message = z.infer<typeof Message>;

export const RED_FLAG_KEY = 'red-flag';

/** What is due to be announced. The server hands each message out once. */
export const Alerts = z.object({
  messages: z.array(Message),
  /** How many are active, announced or not. */
  red_flags: z.number(),
  /** When something falls due even if no data changes. */
  next_at: z.iso.datetime().nullable(),
});
export type Alerts = z.infer<typeof Alerts>;
