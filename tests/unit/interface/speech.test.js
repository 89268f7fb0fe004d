import { afterEach, expect, it, vi } from 'vitest';
import { speak, utter } from '#renderer/lib/speech.ts';

const voice = (name, lang = 'en-US', localService = true) => ({ name, lang, localService });

/** Stands in for the browser's engine, and returns what it was asked to say. */
function installEngine(voices, error) {
  const spoken = [];
  vi.stubGlobal('SpeechSynthesisUtterance', class {});
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => voices,
    cancel: () => {},
    speak: (utterance) => {
      spoken.push(utterance);
      if (error) utterance.onerror({ error });
      else utterance.onend();
    },
  });
  return spoken;
}

afterEach(() => vi.unstubAllGlobals());

it('speaks with the defaults in the best English voice on this computer', async () => {
  const spoken = installEngine([
    voice('Cloud Premium', 'en-US', false),
    voice('Anna Premium', 'de-DE'),
    voice('English+Alex'),
    voice('Fred'),
    voice('Samantha'),
  ]);
  await speak('Hello');
  expect(spoken).toMatchObject([{ rate: 0.95, pitch: 1, volume: 1, voice: { name: 'Samantha' } }]);
});

it('says when there is no speech synthesis', async () => {
  await expect(speak('Hello')).rejects.toThrow('Speech synthesis not supported');
  await expect(utter('Hello')).rejects.toThrow('Speech synthesis not supported');
});

it('says when the browser wants an interaction first', async () => {
  installEngine([voice('Fred')], 'not-allowed');
  await expect(speak('Hello')).rejects.toThrow('Speech synthesis not allowed. User interaction required.');
});

it('does not count being stopped as a failure', async () => {
  installEngine([voice('Fred')], 'interrupted');
  await expect(speak('Hello')).resolves.toBeUndefined();
});
