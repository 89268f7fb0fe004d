import { ONBOARDING_STEPS, type OnboardingStatus, type OnboardingStep } from '#shared/onboarding.ts';

export const stepPath = (step: OnboardingStep) => `/onboarding/${step}`;

/** The last step stays open until onboarding itself is complete. */
export const firstOpenStep = ({ completedSteps }: OnboardingStatus): OnboardingStep =>
  ONBOARDING_STEPS.find((step) => !completedSteps.includes(step)) ?? 'profile';

export const isReachable = (step: OnboardingStep, status: OnboardingStatus) =>
  ONBOARDING_STEPS.indexOf(step) <= ONBOARDING_STEPS.indexOf(firstOpenStep(status));
