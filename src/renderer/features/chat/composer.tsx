import { useMutation } from '@tanstack/react-query';
import { ArrowUp, Mic, Square } from 'lucide-react';
import { useId, useState, type KeyboardEvent, type Ref } from 'react';
import { IconButton } from '#renderer/components/button.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { MAX_MESSAGE_LENGTH, MESSAGE_TOO_LONG } from '#shared/chat.ts';
import { useChatControls } from './chat-controls.ts';
import styles from './composer.module.css';
import { useConversation, useConversationStore } from './use-conversation.ts';

interface ComposerProps {
  ref: Ref<HTMLTextAreaElement>;
  placeholder: string;
  autoFocus?: boolean;
}

export function Composer(boxProps: ComposerProps) {
  const store = useConversationStore();
  const draft = useConversation('draft');
  const { isBusy, send } = useChatControls();
  const [askedForVoice, setAskedForVoice] = useState(false);
  const stop = useMutation({ mutationFn: () => store.stop() });
  const errorId = useId();
  const text = draft.trim();
  const isTooLong = text.length > MAX_MESSAGE_LENGTH;

  const submit = () => {
    if (!text || isTooLong || isBusy) return;
    stop.reset();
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
      {askedForVoice && (
        <Notice>Voice input is not available in this version. Please type your message.</Notice>
      )}
      <div className={styles.box}>
        <textarea
          {...boxProps}
          aria-label="Message"
          aria-invalid={isTooLong}
          aria-describedby={isTooLong ? errorId : undefined}
          rows={1}
          value={draft}
          onChange={({ target }) => {
            store.setDraft(target.value);
            setAskedForVoice(false);
          }}
          onKeyDown={sendOnEnter}
        />
        <IconButton
          icon={Mic}
          label="Record a voice message"
          onPress={() => setAskedForVoice(!askedForVoice)}
        />
        <IconButton
          variant="primary"
          icon={isBusy ? Square : ArrowUp}
          label={isBusy ? 'Stop' : 'Send'}
          className={isBusy ? styles.stop : undefined}
          isDisabled={!isBusy && !text}
          onPress={isBusy ? () => stop.mutate() : submit}
        />
      </div>
      <p className={styles.caution}>Hale is an AI, not a clinician. Nobody is monitoring this chat.</p>
    </div>
  );
}
