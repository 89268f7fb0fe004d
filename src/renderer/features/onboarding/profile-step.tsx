import type { ComponentType } from 'react';
import { Page } from '#renderer/components/page.tsx';
import { hale } from '#renderer/lib/hale.ts';
import type { PersonaChoice, ProfilePatch } from '#shared/profile.ts';
import { useFinishStep, useOnboarding } from './use-onboarding.ts';

type Form = ComponentType<{ persona?: PersonaChoice; onSave: (patch: ProfilePatch) => Promise<unknown> }>;

export function ProfileStep({ Form }: { Form: Form }) {
  const { data: status } = useOnboarding();
  const finish = useFinishStep(async (patch: ProfilePatch) => {
    await hale.profile.update(patch);
    await hale.onboarding.completeStep({ step: 'profile' });
    return hale.onboarding.complete();
  });
  return (
    <Page title="Complete Your Profile" lead="One last step, so that Hale knows who it is talking to.">
      <Form persona={status?.persona} onSave={finish.mutateAsync} />
    </Page>
  );
}
