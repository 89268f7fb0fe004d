import { useEffect, useRef, useState } from 'react';
import { hale } from '#renderer/lib/hale.ts';
import { useChatControls } from './chat-controls.ts';
import { microphoneErrorText, startRecording, type Recording } from './microphone.ts';
import { replyReader, useConversationStore } from './use-conversation.ts';

export type VoiceInput =
  | { step: 'idle' | 'opening' | 'set-up' }
  | { step: 'recording'; recording: Recording }
  | { step: 'no-microphone'; error: string };

/** A server that has no such status transcribes by its own means. */
const needsSetup = () =>
  hale.speechModel.status().then(
    ({ active }) => !active,
    () => false,
  );

/** From a press on the microphone to a recording that is sent. */
export function useVoiceInput() {
  const store = useConversationStore();
  const { speak } = useChatControls();
  const [input, setInput] = useState<VoiceInput>({ step: 'idle' });
  /** Empty once the composer is gone. */
  const send = useRef<typeof speak>(undefined);
  useEffect(() => {
    send.current = speak;
    return () => (send.current = undefined);
  }, [speak]);

  async function record() {
    const recording = await startRecording();
    if (!send.current) recording.cancel();
    setInput({ step: 'recording', recording });
    store.readAhead();
    const audio = await recording.audio;
    setInput({ step: 'idle' });
    if (audio) send.current?.(audio);
  }

  async function start() {
    setInput({ step: 'opening' });
    replyReader.close();
    store.dismissVoiceFailure();
    if (await needsSetup()) setInput({ step: 'set-up' });
    else
      await record().catch((error: unknown) =>
        setInput({ step: 'no-microphone', error: microphoneErrorText(error as Error) }),
      );
  }

  const recording = input.step === 'recording' ? input.recording : undefined;
  useEffect(() => recording?.cancel, [recording]);

  return {
    input,
    recording,
    toggle: () => {
      if (recording) recording.stop();
      else if (input.step !== 'opening') void start();
    },
    dismiss: () => setInput({ step: 'idle' }),
  };
}
