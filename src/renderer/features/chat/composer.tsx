import { useMutation } from '@tanstack/react-query';
import { ArrowUp, Mic, Square } from 'lucide-react';
import { useEffect, useId, useRef, type KeyboardEvent, type Ref } from 'react';
import { IconButton } from '#renderer/components/button.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { useOnClose } from '#renderer/lib/closing.ts';
import { MAX_MESSAGE_LENGTH, MESSAGE_TOO_LONG } from '#shared/chat.ts';
import { useChatControls } from './chat-controls.ts';
import styles from './composer.module.css';
import { RecordingStatus } from './recording-status.tsx';
import { replyReader, useConversation, useConversationStore } from './use-conversation.ts';
import { useVoiceInput } from './use-voice-input.ts';
import { VoiceNotices } from './voice-notices.tsx';

interface ComposerProps {
  ref: Ref<HTMLTextAreaElement>;
  placeholder: string;
  autoFocus?: boolean;
}

export function Composer(boxProps: ComposerProps) {
  const store = useConversationStore();
  const draft = useConversation('draft');
  const { isBusy, send } = useChatControls();
  const { input, recording, toggle, dismiss } = useVoiceInput();
  const stop = useMutation({ mutationFn: () => store.stop(), onMutate: replyReader.stop });
  const wasRecording = useRef(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (wasRecording.current && !recording) box.current?.querySelector('textarea')?.focus();
    wasRecording.current = Boolean(recording);
  }, [recording]);
  const errorId = useId();
  const text = draft.trim();
  const isTooLong = text.length > MAX_MESSAGE_LENGTH;
  useOnClose(recording ? 'end' : text !== '' && 'keep');

  const submit = () => {
    if (!text || isTooLong || isBusy) return;
    stop.reset();
    if (input.step === 'no-microphone') dismiss();
    send(text);
  };
  const sendOnEnter = (event: KeyboardEvent) => {
    // While composing, Enter picks a character.
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    submit();
  };

  return (
    <div className={styles.composer}>
      {isTooLong && (
        <Notice kind="error">
          <p id={errorId}>{MESSAGE_TOO_LONG}</p>
        </Notice>
      )}
      {isBusy && stop.error && <Notice kind="error">{stop.error.message}</Notice>}
      <VoiceNotices input={input} onDismiss={dismiss} />
      <div ref={box} className={styles.box} data-recording={recording && true}>
        {recording && <RecordingStatus recording={recording} />}
        <textarea
          {...boxProps}
          aria-label="Message"
          aria-invalid={isTooLong}
          aria-describedby={isTooLong ? errorId : undefined}
          hidden={Boolean(recording)}
          rows={1}
          value={draft}
          onChange={({ target }) => store.setDraft(target.value)}
          onKeyDown={sendOnEnter}
        />
        {/* One button starts and stops, so that it keeps the focus. */}
        <IconButton
          variant={recording ? 'secondary' : 'ghost'}
          icon={recording ? Square : Mic}
          label={recording ? 'Stop recording and send' : 'Record a voice message'}
          className={recording && styles.stop}
          isDisabled={isBusy && !recording}
          onPress={toggle}
        />
        <IconButton
          variant="primary"
          icon={isBusy ? Square : ArrowUp}
          label={isBusy ? 'Stop' : 'Send'}
          className={isBusy ? styles.stop : undefined}
          isDisabled={!isBusy && !text && !recording}
          onPress={isBusy ? () => stop.mutate() : (recording?.stop ?? submit)}
        />
      </div>
      <p className={styles.caution}>Hale is an AI, not a clinician. Nobody is monitoring this chat.</p>
    </div>
  );
}
