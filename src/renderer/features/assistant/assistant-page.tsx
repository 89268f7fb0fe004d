import { Button } from '#renderer/components/button.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { Page } from '#renderer/components/page.tsx';
import { Spinner } from '#renderer/components/spinner.tsx';
import { useProfile, useUpdateProfile } from '#renderer/lib/profile.ts';
import { PersonaPicker } from './persona-picker.tsx';

export function AssistantPage() {
  const profile = useProfile();
  const update = useUpdateProfile();
  const retry = (
    <Button size="small" onPress={() => void profile.refetch()}>
      Try again
    </Button>
  );

  return (
    <Page
      title="Choose Your AI Assistant"
      lead="Your choice sets the tone of the conversation. Safety advice is the same with all six."
    >
      {profile.isError && (
        <Notice kind="error" title="Failed to load assistant persona" action={retry}>
          Failed to load your saved assistant persona.
        </Notice>
      )}
      {!profile.isFetched ? (
        <Spinner />
      ) : (
        <PersonaPicker
          savedId={profile.data?.preferences.assistant_persona?.id}
          submitLabel="Save Preference"
          onSave={(persona) => update.mutateAsync({ preferences: { assistant_persona: persona } })}
        />
      )}
    </Page>
  );
}
