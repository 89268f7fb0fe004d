import { ageOn } from './dates.ts';

const MIN_AGE = 13;
const ADULT_AGE = 18;

export const AGE_RULE = 'You must be 18 or older, or 13 to 17 with the consent of a parent or guardian.';

export const TOO_YOUNG = `You must be at least ${MIN_AGE} years old to use Hale`;

export const isTooYoung = (birthDate: string, today: string) => ageOn(today, birthDate) < MIN_AGE;

/** With no birth date, the person's word on the agreement step stands. */
export const isMinor = (birthDate: string | undefined, today: string) =>
  birthDate ? ageOn(today, birthDate) < ADULT_AGE : false;

export const isAdultsOnlyPersona = (id: string | undefined) => id === 'drill_sergeant';
