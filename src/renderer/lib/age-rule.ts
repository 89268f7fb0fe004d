import { ageOn } from '#shared/dates.ts';

export const MIN_AGE = 13;
const ADULT_AGE = 18;

export const AGE_RULE = 'You must be 18 or older, or 13 to 17 with the consent of a parent or guardian.';

/** With no birth date, the person's word on the agreement step stands. */
export const isMinor = (birthDate: string | undefined, today: string) =>
  birthDate ? ageOn(today, birthDate) < ADULT_AGE : false;

export const isAdultsOnlyPersona = (id: string | undefined) => id === 'drill_sergeant';
