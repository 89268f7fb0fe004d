export const SPEECH_DEFAULTS = { rate: 0.95, pitch: 1, volume: 1 };

/** Natural-sounding system voices, best first, by a part of their name. */
const PREFERRED_VOICES = [
  'Premium',
  'Enhanced',
  'Natural',
  'Samantha',
  'Ava',
  'Alex',
  'Aria',
  'Jenny',
  'Zira',
];
const VOICES_DEADLINE_MS = 2000;

const NOT_SUPPORTED = 'Speech synthesis not supported';
const NOT_ALLOWED = 'Speech synthesis not allowed. User interaction required.';

export const isSpeechSupported = () => 'speechSynthesis' in globalThis;

/** The voices arrive some time after they are first asked for, or never: having none is normal on Linux. */
export async function loadVoices(): Promise<SpeechSynthesisVoice[]> {
  if (!isSpeechSupported()) throw new Error(NOT_SUPPORTED);
  if (speechSynthesis.getVoices().length === 0) {
    await new Promise((resolve) => {
      speechSynthesis.addEventListener('voiceschanged', resolve, { once: true });
      setTimeout(resolve, VOICES_DEADLINE_MS);
    });
  }
  return speechSynthesis.getVoices();
}

/** Only a voice on this computer: a remote one would be sent the text. */
function preferredVoice(voices: SpeechSynthesisVoice[]): SpeechSynthesisVoice | undefined {
  const english = voices.filter((voice) => voice.localService && voice.lang.startsWith('en'));
  // eSpeak lists thousands of novelty variants as "language+variant", some with preferred names.
  const plain = english.filter((voice) => !voice.name.includes('+'));
  const preferred = PREFERRED_VOICES.flatMap((name) => plain.filter((voice) => voice.name.includes(name)));
  return preferred[0] ?? plain.find((voice) => /^en-US$/i.test(voice.lang)) ?? english[0];
}

type Delivery = Partial<Pick<SpeechSynthesisUtterance, 'rate' | 'pitch' | 'volume' | 'voice'>>;

/** Hands a text straight to the browser. Resolves when it has been said or is stopped. */
export function utter(text: string, delivery?: Delivery): Promise<void> {
  if (!isSpeechSupported()) return Promise.reject(new Error(NOT_SUPPORTED));
  return new Promise((resolve, reject) => {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), delivery);
    utterance.onend = () => resolve();
    utterance.onerror = ({ error }) => {
      if (error === 'canceled' || error === 'interrupted') resolve();
      else reject(new Error(error === 'not-allowed' ? NOT_ALLOWED : `Speech synthesis failed (${error})`));
    };
    speechSynthesis.speak(utterance);
  });
}

/** Says a text in Hale's voice, in place of whatever is being said. */
export async function speak(
  text: string,
  voice?: SpeechSynthesisVoice,
  isWanted = () => true,
): Promise<void> {
  const chosen = voice ?? preferredVoice(await loadVoices());
  // The voices can take seconds to arrive.
  if (!isWanted()) return;
  if (!chosen) throw new Error('No English voice is installed on this computer.');
  stopSpeech();
  await utter(text, { ...SPEECH_DEFAULTS, voice: chosen });
}

export function stopSpeech() {
  if (isSpeechSupported()) speechSynthesis.cancel();
}
