import { X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { IconButton } from '#renderer/components/button.tsx';
import { MAX_RECORDING_SECONDS } from '#shared/voice.ts';
import type { Recording } from './microphone.ts';
import styles from './voice.module.css';

const TICK_MS = 250;

const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** Shows the time, and ends the recording at its limit. */
export function RecordingStatus({ recording }: { recording: Recording }) {
  const [seconds, setSeconds] = useState(0);
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const timer = setInterval(() => {
      const elapsed = Math.floor((performance.now() - recording.startedAt) / 1000);
      setSeconds(Math.min(elapsed, MAX_RECORDING_SECONDS));
      // A closed chat stays mounted, and the microphone must never be on unseen.
      if (!element.current?.checkVisibility({ visibilityProperty: true })) recording.cancel();
      else if (elapsed >= MAX_RECORDING_SECONDS) recording.stop();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [recording]);

  return (
    <div ref={element} className={styles.status}>
      <IconButton icon={X} label="Cancel recording" onPress={recording.cancel} />
      <span className={styles.dot} />
      <span role="status">Recording</span>
      <span role="timer" className={styles.time}>
        {clock(seconds)} / {clock(MAX_RECORDING_SECONDS)}
      </span>
    </div>
  );
}
