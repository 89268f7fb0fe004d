import { z } from 'zod';

export const Severity = z.enum(['critical', 'high', 'medium', 'low']);
export type Severity = z.infer<typeof Severity>;

/** Most urgent first. */
export const FlagAction = z.enum([
  '911',
  'CRISIS',
  'ER',
  'POISON',
  'NOW',
  'PHARM',
  'TODAY',
  '48H',
  'ASK',
  'ROUTINE',
  'INFO',
]);
export type FlagAction = z.infer<typeof FlagAction>;

export const FlagStatus = z.enum(['active', 'acknowledged', 'archived']);
export const flagTypeOf = (severity: Severity) =>
  severity === 'critical' || severity === 'high' ? 'red' : 'yellow';

/** A flag's `object_data`. Defaults cover flags written by a client that knows only the specification. */
export const FlagData = z.looseObject({
  flag_type: z.enum(['red', 'yellow']),
  severity: Severity,
  description: z.string(),
  symptoms: z.array(z.string()).default([]),
  detected_from: z.string().default('unknown'),
  /** Why it was raised. */
  context: z.string().default(''),
  /** What to do, the action first. */
  recommendations: z.array(z.string()).default([]),
  detected_at: z.string(),
  acknowledged: z.boolean().default(false),
  acknowledged_at: z.string().nullish(),
  acknowledged_by: z.string().nullish(),
  acknowledgment_notes: z.string().nullish(),
  archived_at: z.string().nullish(),
  action: FlagAction.optional(),
  rule_id: z.string().optional(),
  rule_version: z.number().optional(),
  /** Repeats with the same key merge into one flag. */
  episode: z.string().optional(),
  last_seen_at: z.string().optional(),
  occurrences: z.number().optional(),
  /** The signs that would make a yellow flag red. */
  warning_signs: z.array(z.string()).optional(),
  /** Only where a source confirms the rule. */
  source: z.string().optional(),
  about: z.enum(['self', 'other']).optional(),
  prescriber_knows: z.boolean().optional(),
  /** The products and doses behind a medicine flag. */
  basis: z.string().optional(),
  /** When each reading behind the flag was taken. */
  readings: z.array(z.string()).optional(),
  /** Hale archived the flag itself, because its cause had gone. */
  withdrawn: z.boolean().optional(),
});
export type FlagData = z.infer<typeof FlagData>;

export const Flag = FlagData.extend({ id: z.string(), user_id: z.string(), status: FlagStatus });
export type Flag = z.infer<typeof Flag>;

export const MedicineCheck = z.object({
  /** Medications and supplements whose ingredients Hale knows. */
  checked: z.array(z.string()),
  not_checked: z.array(z.string()),
  /** What the rules found, whether or not its flag has been reviewed. */
  found: z.array(z.object({ rule_id: z.string(), severity: Severity, description: z.string() })),
});
export type MedicineCheck = z.infer<typeof MedicineCheck>;

export const RULES_DISCLAIMER =
  'No clinician has reviewed these rules. They read English only, and nobody is monitoring: Hale calls no one. No flag does not mean that all is well.';
