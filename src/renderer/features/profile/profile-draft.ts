import type { FieldErrors } from '#renderer/lib/use-fields.ts';
import { isAdultsOnlyPersona, isMinor, isTooYoung, TOO_YOUNG } from '#shared/age-rule.ts';
import { PERSONAS } from '#shared/personas.ts';
import type { Profile, ProfilePatch } from '#shared/profile.ts';
import { CalendarDate } from '#shared/validation.ts';
import { COUNTRY } from './profile-options.ts';

export const EARLIEST_BIRTH_DATE = '1900-01-01';
/** Takes over from a persona that is for adults only. */
export const [FALLBACK_PERSONA] = PERSONAS;

const PHONE = /^[\d\s()+-]*$/;
const ZIP = /^\d{5}(-\d{4})?$/;

/** A profile as its forms hold it. */
export function draftOf(profile: Profile | null) {
  const preferences = profile?.preferences;
  const address = preferences?.address;
  return {
    fullName: profile?.display_name ?? '',
    pictureUrl: profile?.avatar_url ?? '',
    nickname: preferences?.nickname ?? '',
    phone: preferences?.cell_number ?? '',
    birthDate: preferences?.date_of_birth ?? '',
    guardianConsents: Boolean(preferences?.guardian_consent_at),
    maxAlerts: preferences?.max_alerts ?? 'daily',
    line1: address?.line1 ?? '',
    line2: address?.line2 ?? '',
    city: address?.city ?? '',
    state: address?.state ?? '',
    zip: address?.postal_code ?? '',
  };
}
export type ProfileDraft = ReturnType<typeof draftOf>;

function birthDateError(birthDate: string, today: string): string | false {
  if (!birthDate) return false;
  if (!CalendarDate.safeParse(birthDate).success || birthDate < EARLIEST_BIRTH_DATE)
    return 'Please enter a valid date of birth';
  if (birthDate > today) return 'Date of birth cannot be in the future';
  return isTooYoung(birthDate, today) && TOO_YOUNG;
}

export const needsGuardian = (birthDate: string, today: string) =>
  isMinor(birthDate, today) && !birthDateError(birthDate, today);

/** The editor's rules: a name, and a valid form for whatever else is filled in. */
export function checkProfile(draft: ProfileDraft, today: string): FieldErrors<ProfileDraft> {
  const zip = draft.zip.trim();
  const pictureUrl = draft.pictureUrl.trim();
  return {
    fullName: !draft.fullName.trim() && 'Full name is required',
    phone: !PHONE.test(draft.phone) && 'Please enter a valid phone number',
    birthDate: birthDateError(draft.birthDate, today),
    guardianConsents:
      needsGuardian(draft.birthDate, today) &&
      !draft.guardianConsents &&
      'A parent or guardian must confirm before you can save',
    zip: zip !== '' && !ZIP.test(zip) && 'Please enter a valid ZIP code (e.g., 12345 or 12345-6789)',
    pictureUrl:
      pictureUrl !== '' &&
      URL.parse(pictureUrl)?.protocol !== 'https:' &&
      'Please enter a web address that starts with https://',
  };
}

/** Onboarding also requires the address. */
export function checkSetup(draft: ProfileDraft, today: string): FieldErrors<ProfileDraft> {
  const errors = checkProfile(draft, today);
  return {
    ...errors,
    line1: !draft.line1.trim() && 'Street address is required',
    city: !draft.city.trim() && 'City is required',
    state: !draft.state && 'State is required',
    zip: draft.zip.trim() ? errors.zip : 'ZIP/Postal code is required',
  };
}

const addressOf = ({ line1, line2, city, state, zip }: ProfileDraft) => ({
  line1: line1.trim(),
  line2: line2.trim(),
  city: city.trim(),
  state,
  postal_code: zip.trim(),
  country: COUNTRY,
});

export const isTooYoungForPersona = (draft: ProfileDraft, personaId: string | undefined, today: string) =>
  isAdultsOnlyPersona(personaId) && needsGuardian(draft.birthDate, today);

interface PatchContext {
  personaId: string | undefined;
  today: string;
  now: Date;
}

/** Only what differs, so that a save from another screen is not undone. A cleared field becomes null. */
export function patchBetween(
  before: ProfileDraft,
  after: ProfileDraft,
  { personaId, today, now }: PatchContext,
): ProfilePatch {
  const ifChanged = <Value>(field: keyof ProfileDraft, value: Value) =>
    before[field] === after[field] ? undefined : value;
  const text = (field: 'fullName' | 'pictureUrl' | 'nickname' | 'phone' | 'birthDate') =>
    ifChanged(field, after[field].trim() || null);
  const address = addressOf(after);
  const { id, prompt } = FALLBACK_PERSONA;

  return {
    display_name: text('fullName'),
    avatar_url: text('pictureUrl'),
    preferences: {
      nickname: text('nickname'),
      cell_number: text('phone'),
      date_of_birth: text('birthDate'),
      max_alerts: ifChanged('maxAlerts', after.maxAlerts),
      guardian_consent_at: ifChanged('guardianConsents', after.guardianConsents ? now.toISOString() : null),
      address: JSON.stringify(address) === JSON.stringify(addressOf(before)) ? undefined : address,
      assistant_persona: isTooYoungForPersona(after, personaId, today) ? { id, prompt } : undefined,
    },
  };
}
