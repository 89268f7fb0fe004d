import { z } from 'zod';
import { Units } from './units.ts';
import { CalendarDate, LongText, ShortText } from './validation.ts';

export const MaxAlerts = z.enum(['daily', 'every2days', 'every3days', 'weekly', 'biweekly', 'monthly']);
export type MaxAlerts = z.infer<typeof MaxAlerts>;

export const Address = z
  .object({
    line1: ShortText,
    line2: ShortText,
    city: ShortText,
    state: ShortText,
    postal_code: ShortText,
    country: ShortText,
  })
  .partial();
export type Address = z.infer<typeof Address>;

export const PersonaChoice = z.object({ id: z.string().max(100), prompt: z.string().max(4000) });
export type PersonaChoice = z.infer<typeof PersonaChoice>;

const preferenceFields = {
  nickname: ShortText,
  cell_number: ShortText,
  date_of_birth: CalendarDate,
  address: Address,
  max_alerts: MaxAlerts,
  onboarding_completed: z.string(),
  terms_accepted_at: z.string(),
  guardian_consent_at: z.string(),
  device_comment: LongText,
  assistant_persona: PersonaChoice,
  health_overview: LongText,
  units: Units,
};
type PreferenceFields = typeof preferenceFields;

const mapFields = (wrap: (field: z.ZodType) => z.ZodType) =>
  Object.fromEntries(Object.entries(preferenceFields).map(([name, field]) => [name, wrap(field)]));

const lenientFields = mapFields((field) => field.optional().catch(undefined)) as {
  [Name in keyof PreferenceFields]: z.ZodOptional<PreferenceFields[Name]>;
};
const removableFields = mapFields((field) => field.nullish()) as {
  [Name in keyof PreferenceFields]: z.ZodOptional<z.ZodNullable<PreferenceFields[Name]>>;
};

/** Other clients write this column directly, so a malformed field reads as absent and spares the rest. */
export const Preferences = z.looseObject(lenientFields);
export type Preferences = z.infer<typeof Preferences>;

export const Profile = z.object({
  user_id: z.string(),
  display_name: z.string().nullable(),
  avatar_url: z.string().nullable(),
  preferences: Preferences,
  updated_at: z.string(),
});
export type Profile = z.infer<typeof Profile>;

/** Only the fields named are touched; null removes one. */
export const ProfilePatch = z.object({
  display_name: ShortText.nullish(),
  avatar_url: z.string().max(2000).nullish(),
  preferences: z.object(removableFields).optional(),
});
export type ProfilePatch = z.infer<typeof ProfilePatch>;

export function mergePreferences(stored: Record<string, unknown>, patch: Record<string, unknown> = {}) {
  const given = Object.entries(patch).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    Object.entries({ ...stored, ...Object.fromEntries(given) }).filter(([, value]) => value !== null),
  );
}
