const BITS_PER_SECOND = 64_000;

const REASONS: Partial<Record<string, string>> = {
  NotAllowedError: 'Please allow microphone access in your browser settings.',
  NotFoundError: 'No microphone found. Please connect a microphone.',
  NotReadableError: 'Microphone is already in use by another application.',
};

export const microphoneErrorText = ({ name, message }: Error) =>
  `Could not access microphone. ${REASONS[name] ?? message}`;

export interface Recording {
  startedAt: number;
  /** The webm, once the recording is stopped or the microphone is unplugged; nothing if it was canceled. */
  audio: Promise<ArrayBuffer | undefined>;
  stop: () => void;
  cancel: () => void;
}

/** The microphone is open only while this records. */
export async function startRecording(): Promise<Recording> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
  const recorder = new MediaRecorder(stream, {
    mimeType: 'audio/webm;codecs=opus',
    audioBitsPerSecond: BITS_PER_SECOND,
  });
  const chunks: Blob[] = [];
  let isCanceled = false;
  recorder.ondataavailable = ({ data }) => chunks.push(data);
  const audio = new Promise((resolve) => (recorder.onstop = resolve)).then(() => {
    for (const track of stream.getTracks()) track.stop();
    return isCanceled ? undefined : new Blob(chunks).arrayBuffer();
  });
  recorder.start();
  return {
    startedAt: performance.now(),
    audio,
    stop: () => recorder.stop(),
    cancel() {
      isCanceled ||= recorder.state !== 'inactive';
      recorder.stop();
    },
  };
}
