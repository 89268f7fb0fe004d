import type { ComponentType } from 'react';
import { Page } from '#renderer/components/page.tsx';
import { hale } from '#renderer/lib/hale.ts';
import type { PersonaChoice } from '#shared/profile.ts';
import { useFinishStep, useOnboarding } from './use-onboarding.ts';

type Picker = ComponentType<{
  savedId?: string;
  submitLabel: string;
  onSave: (persona: PersonaChoice) => Promise<unknown>;
}>;

export function AssistantStep({ Picker }: { Picker: Picker }) {
  const { data: status } = useOnboarding();
  const finish = useFinishStep(
    (persona: PersonaChoice) => hale.onboarding.completeStep({ step: 'assistant', persona }),
    'devices',
  );
  return (
    <Page
      title="Choose Your AI Assistant"
      lead="Pick the voice you would like to hear from. You can change it at any time."
    >
      <Picker savedId={status?.persona?.id} submitLabel="Continue" onSave={finish.mutateAsync} />
    </Page>
  );
}
