import { describe, expect, it } from 'vitest';
import { checkProfile, checkSetup, draftOf, patchBetween } from '#renderer/features/profile/profile-draft.ts';
import { US_STATES } from '#renderer/features/profile/profile-options.ts';

const today = '2026-06-15';
const now = new Date('2026-06-15T12:00:00Z');
const filled = {
  ...draftOf(null),
  fullName: 'Maya Example',
  nickname: 'Maya',
  line1: '12 Fictional Way',
  city: 'Portland',
  state: 'OR',
  zip: '97201',
};

const messages = (errors) => Object.values(errors).filter(Boolean);
const setupErrors = (changes) => messages(checkSetup({ ...filled, ...changes }, today));
const patchFor = (changes, personaId) =>
  patchBetween(filled, { ...filled, ...changes }, { personaId, today, now });

describe('the profile rules', () => {
  it('offer each of the 50 states once', () => {
    expect(new Set(Object.values(US_STATES)).size).toBe(50);
  });

  it('require the address during onboarding only', () => {
    const nameOnly = { ...draftOf(null), fullName: 'Maya Example', line1: '  ' };
    expect(messages(checkProfile(nameOnly, today))).toEqual([]);
    expect(messages(checkSetup(nameOnly, today))).toHaveLength(4);
  });

  it.each([
    { zip: '97201-1234' },
    { phone: '+1 (555) 010-0199' },
    { birthDate: '2008-06-15' },
    { birthDate: '2013-06-15', guardianConsents: true },
    { pictureUrl: 'https://example.test/me.png' },
  ])('accept %o', (changes) => {
    expect(setupErrors(changes)).toEqual([]);
  });

  it.each([
    [{ fullName: '  ' }, 'Full name is required'],
    [{ zip: '9720' }, 'valid ZIP code'],
    [{ zip: '972011234' }, 'valid ZIP code'],
    [{ phone: '555.0199' }, 'valid phone number'],
    [{ birthDate: '2026-06-16' }, 'in the future'],
    [{ birthDate: '0198-03-05' }, 'valid date of birth'],
    [{ birthDate: '2013-06-16', guardianConsents: true }, 'at least 13'],
    [{ birthDate: '2008-06-16' }, 'parent or guardian'],
    [{ pictureUrl: 'http://example.test/me.png' }, 'https://'],
    [{ pictureUrl: 'me.png' }, 'https://'],
  ])('refuse %o', (changes, message) => {
    expect(setupErrors(changes)).toEqual([expect.stringContaining(message)]);
  });
});

describe('a profile patch', () => {
  it('names only the fields that changed, and clears with null', () => {
    expect(patchFor({})).toEqual({ preferences: {} });
    expect(patchFor({ fullName: ' Maya Sample ', nickname: '' })).toEqual({
      display_name: 'Maya Sample',
      preferences: { nickname: null },
    });
  });

  it('carries the whole address when a part of it changed', () => {
    expect(patchFor({ city: 'Salem' }).preferences.address).toEqual({
      line1: '12 Fictional Way',
      line2: '',
      city: 'Salem',
      state: 'OR',
      postal_code: '97201',
      country: 'United States',
    });
  });

  it("dates a guardian's consent and replaces only an adults-only persona", () => {
    const teenager = { birthDate: '2010-01-01', guardianConsents: true };
    expect(patchFor(teenager, 'drill_sergeant').preferences).toMatchObject({
      guardian_consent_at: now.toISOString(),
      assistant_persona: { id: 'optimist' },
    });
    expect(patchFor(teenager, 'sage').preferences.assistant_persona).toBeUndefined();
    expect(
      patchFor({ birthDate: '1990-01-01' }, 'drill_sergeant').preferences.assistant_persona,
    ).toBeUndefined();
  });
});
