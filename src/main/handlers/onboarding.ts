import { z } from 'zod';
import type { Handlers } from '#shared/bridge/contract.ts';
import { logError } from '#shared/diagnostics.ts';
import { HaleError } from '#shared/errors.ts';
import { ONBOARDING_STEPS, type OnboardingStatus } from '#shared/onboarding.ts';
import { changing } from '../bridge/broadcast.ts';
import { accountNotes } from '../local-store.ts';
import type { Services } from '../services.ts';
import { saveProfile } from '../stored-profile.ts';

const BackendProfile = z.object({ onboarding_completed: z.boolean() });

export function onboardingHandlers({ api, local }: Services): Handlers['onboarding'] {
  const notes = async () => accountNotes(local, await api.userId());

  async function status(): Promise<OnboardingStatus> {
    const userId = await api.userId();
    const { completedSteps = [], persona } = accountNotes(local, userId).read();
    try {
      const profile = await api.json('GET', `/api/v1/users/${userId}/profile`, BackendProfile);
      if (profile.onboarding_completed) return { active: false, completedSteps: [...ONBOARDING_STEPS] };
    } catch (error) {
      const code = error instanceof HaleError ? error.code : undefined;
      if (code === 'not_found') return { active: true, completedSteps: [] };
      // Data that cannot be reached is not a new account: onboarding again would overwrite the profile.
      if (code === 'unavailable' || code === 'rate_limited') throw error;
      logError('Reading the onboarding status', error);
    }
    return { active: true, completedSteps, persona };
  }

  return {
    status,

    completeStep: changing(['onboarding'], async ({ step, persona }) => {
      const { active, completedSteps } = await status();
      const earlier = ONBOARDING_STEPS.slice(0, ONBOARDING_STEPS.indexOf(step));
      if (earlier.some((name) => !completedSteps.includes(name))) {
        throw new HaleError('conflict', 'Please complete the earlier steps first.');
      }
      // Progress only counts once there is a profile.
      if (completedSteps.length === 0) await saveProfile(api, {});
      if (active)
        (await notes()).update({
          completedSteps: [...new Set([...completedSteps, step])],
          ...(persona && { persona }),
        });
      return status();
    }),

    complete: changing(['onboarding', 'profile', 'home'], async () => {
      await api
        .send('POST', `/api/v1/users/${await api.userId()}/complete-onboarding`, {})
        .catch((cause: unknown) => {
          throw new HaleError('unavailable', 'Failed to complete onboarding', { cause });
        });
      (await notes()).update({ completedSteps: undefined, persona: undefined });
      return status();
    }),

    reset: changing(['onboarding', 'profile'], async () => {
      await saveProfile(api, { preferences: { onboarding_completed: null } });
      (await notes()).update({ completedSteps: undefined });
      return status();
    }),
  };
}
