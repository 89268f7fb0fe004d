import { z } from 'zod';
import { PersonaChoice } from './profile.ts';

export const ONBOARDING_STEPS = ['agreement', 'assistant', 'devices', 'profile'] as const;
export const OnboardingStep = z.enum(ONBOARDING_STEPS);
export type OnboardingStep = z.infer<typeof OnboardingStep>;

export const OnboardingStatus = z.object({
  active: z.boolean(),
  completedSteps: z.array(OnboardingStep),
  /** The persona picked so far, kept locally until the profile step saves it. */
  persona: PersonaChoice.optional(),
});
export type OnboardingStatus = z.infer<typeof OnboardingStatus>;
