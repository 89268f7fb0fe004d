import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { Button, IconButton } from '#renderer/components/button.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { SpinnerIcon } from '#renderer/components/spinner.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { useChatControls } from './chat-controls.ts';
import { ReadAloud } from './read-aloud.tsx';
import { useConversation, useConversationStore } from './use-conversation.ts';
import type { VoiceInput } from './use-voice-input.ts';
import styles from './voice.module.css';

function VoiceError({
  text,
  remedy,
  onDismiss,
}: {
  text: string;
  remedy?: { label: string; run: () => void };
  onDismiss: () => void;
}) {
  const actions = (
    <div className={styles.actions}>
      {remedy && (
        <Button size="small" onPress={remedy.run}>
          {remedy.label}
        </Button>
      )}
      <IconButton size="small" icon={X} label="Dismiss" onPress={onDismiss} />
    </div>
  );
  return (
    <Notice kind="error" action={actions}>
      {text}
    </Notice>
  );
}

function MicrophoneError({ error, onDismiss }: { error: string; onDismiss: () => void }) {
  const open = useMutation({ mutationFn: () => hale.voice.openMicrophoneSettings() });
  return (
    <>
      <VoiceError
        text={error}
        remedy={{ label: 'Open system settings', run: () => open.mutate() }}
        onDismiss={onDismiss}
      />
      {open.error && <Notice>{open.error.message}</Notice>}
    </>
  );
}

/** Everything that voice shows above the message box. */
export function VoiceNotices({ input, onDismiss }: { input: VoiceInput; onDismiss: () => void }) {
  const store = useConversationStore();
  const isTranscribing = useConversation('isTranscribing');
  const failure = useConversation('voiceFailure');
  const { SpeechSetup, speak } = useChatControls();
  const audio = failure?.audio;
  return (
    <>
      {input.step === 'set-up' && <SpeechSetup onClose={onDismiss} />}
      {input.step === 'no-microphone' && <MicrophoneError error={input.error} onDismiss={onDismiss} />}
      {failure && (
        <VoiceError
          text={`Sorry, I couldn't process your audio message. ${failure.message || 'Please try again.'}`}
          remedy={audio && { label: 'Try again', run: () => speak(audio) }}
          onDismiss={store.dismissVoiceFailure}
        />
      )}
      {isTranscribing && (
        <p role="status" className={styles.aloud}>
          <SpinnerIcon />
          Transcribing...
        </p>
      )}
      <ReadAloud />
    </>
  );
}
