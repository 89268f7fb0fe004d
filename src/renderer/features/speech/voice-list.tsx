import { useMemo, useState } from 'react';
import { Button } from '#renderer/components/button.tsx';
import { Chip } from '#renderer/components/chip.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { TextField } from '#renderer/components/text-field.tsx';
import styles from './speech.module.css';

/** eSpeak alone offers over 13,000 voices, so the list is searched and not scrolled. */
const MAX_SHOWN = 20;

interface VoiceListProps {
  voices: SpeechSynthesisVoice[];
  onTest: (voice: SpeechSynthesisVoice) => void;
}

const isEnglish = (voice: SpeechSynthesisVoice) => Number(voice.lang.startsWith('en'));

export function VoiceList({ voices, onTest }: VoiceListProps) {
  const [search, setSearch] = useState('');
  const sorted = useMemo(() => voices.toSorted((a, b) => isEnglish(b) - isEnglish(a)), [voices]);

  if (voices.length === 0) {
    return (
      <Notice title="No voices found">
        Install a voice in your system settings, then start Hale again. On Linux, voices come from
        speech-dispatcher.
      </Notice>
    );
  }

  const wanted = search.trim().toLowerCase();
  const matches = sorted.filter(({ name, lang }) => `${name} ${lang}`.toLowerCase().includes(wanted));
  const shown = matches.slice(0, MAX_SHOWN);

  return (
    <>
      <TextField
        label="Search by name or language"
        type="search"
        value={search}
        onChange={setSearch}
        description={`Showing ${shown.length} of ${matches.length.toLocaleString('en-US')}`}
      />
      <ul className={styles.voices}>
        {shown.map((voice, index) => (
          <li key={index}>
            <span className={styles.name}>{voice.name}</span>
            {voice.default && <Chip tone="green">Default</Chip>}
            <Chip>{voice.lang}</Chip>
            <Button size="small" aria-label={`Test ${voice.name}`} onPress={() => onTest(voice)}>
              Test
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
