import { z } from 'zod';
import { AuthState, Credentials } from '../auth.ts';
import { OnboardingStatus, OnboardingStep } from '../onboarding.ts';
import { PersonaChoice, Profile, ProfilePatch } from '../profile.ts';
import { Settings } from '../settings.ts';
import { Nothing, call } from './call.ts';

export const auth = {
  state: call(Nothing, AuthState),
  signUp: call(Credentials, z.object({ needsConfirmation: z.boolean() })),
  signIn: call(Credentials, Nothing),
  signOut: call(Nothing, Nothing),
  /** Sets a new password, removes the second factors, and signs in. */
  redeemRecoveryKey: call(Credentials.extend({ key: z.string().trim().min(1).max(200) }), Nothing),
  /** Tries a stored session again when it is `unavailable` or offline. */
  retry: call(Nothing, Nothing),
  deleteAccount: call(Nothing, z.object({ deleted_count: z.number() })),
};

export const profile = {
  get: call(Nothing, Profile.nullable()),
  update: call(ProfilePatch, Profile),
  /** The stored copy of the picture at `avatar_url`, as a data URL. */
  picture: call(Nothing, z.string().nullable()),
};

export const onboarding = {
  status: call(Nothing, OnboardingStatus),
  completeStep: call(z.object({ step: OnboardingStep, persona: PersonaChoice.optional() }), OnboardingStatus),
  complete: call(Nothing, OnboardingStatus),
  reset: call(Nothing, OnboardingStatus),
};

export const settings = {
  get: call(Nothing, Settings),
  update: call(Settings.partial(), Settings),
};

export const app = {
  info: call(Nothing, z.object({ version: z.string(), operatorContact: z.string().optional() })),
};
