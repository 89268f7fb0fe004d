import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expectAccessible } from '../support/accessibility.js';
import { expect, test } from '../support/app.js';
import { chatOn } from '../support/chat.js';
import { startModelServer } from '../support/model-server.js';
import { scratchFolder } from '../support/scratch.js';
import { testSpeechModelPath } from '../support/test-models.js';

const SAID = 'My blood pressure is 128 over 82.';
const TRANSCRIBED = { timeout: 60_000 };

/** A voice that never finishes, since the test machine has none. */
function installVoice() {
  globalThis.said = [];
  globalThis.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  Object.assign(globalThis.speechSynthesis, {
    getVoices: () => [{ name: 'Samantha', lang: 'en-US', localService: true }],
    speak: (utterance) => globalThis.said.push(utterance),
    cancel: () => globalThis.said.at(-1)?.onerror({ error: 'interrupted' }),
  });
}

test('a person sets up voice, speaks, and hears the reply', async ({ app }) => {
  test.setTimeout(180_000);
  const wav = join(scratchFolder(), 'speech.wav');
  execFileSync('espeak-ng', ['-v', 'en-us', '-s', '145', '-w', wav, SAID]);
  const args = ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${wav}%noloop`];
  const server = await startModelServer(testSpeechModelPath());
  const page = await app.launchSignedIn({
    args,
    env: { HALE_SPEECH_MODEL: undefined, HALE_SPEECH_MODEL_CATALOG: server.catalogPath },
  });
  const { box, button, questions, replies } = chatOn(page);
  const microphone = button('Record a voice message');
  async function record(until) {
    await microphone.click();
    await expect(page.getByRole('timer')).toHaveText(until, { timeout: 20_000 });
    await button('Stop recording and send').click();
  }

  await test.step('the first press offers the model', async () => {
    await microphone.click();
    const offer = page.getByRole('region', { name: 'Speech model' });
    const setUp = offer.getByRole('button', { name: /^Set up Test model/ });
    await setUp.waitFor();
    await expectAccessible(page);
    await setUp.click();
    await expect(offer).toContainText('Voice is ready', TRANSCRIBED);
    await server.close();
  });

  await test.step('a canceled recording sends nothing and keeps the draft', async () => {
    await box.fill('Half a thought');
    await microphone.click();
    await expect(page.getByRole('timer')).toContainText('/ 2:00');
    await expectAccessible(page);
    await button('Cancel recording').click();
    await expect(box).toHaveValue('Half a thought');
    await expect(box).toBeFocused();
  });

  await test.step('speech becomes a message and a reading', async () => {
    await page.evaluate(installVoice);
    await record(/^0:(0[5-9]|[1-5]\d)/);
    await expect(questions).toHaveText([/blood pressure/i], TRANSCRIBED);
    await expect(replies).toContainText(['128/82']);
  });

  await test.step('the reply is read aloud, with stop and a remembered mute', async () => {
    await expect
      .poll(() => page.evaluate(() => globalThis.said.map(({ text, rate }) => ({ text, rate }))))
      .toEqual([{ text: expect.stringContaining('128 over 82'), rate: 0.95 }]);
    await button('Stop reading').click();
    await expect(button('Stop reading')).toBeHidden();
    await button('Mute').click();
    await expect(button('Unmute')).toBeVisible();
    expect(await app.call('settings.get')).toMatchObject({ voiceMuted: true });
  });

  await test.step('the camera stays closed, and silence is not a message', async () => {
    const camera = () =>
      navigator.mediaDevices.getUserMedia({ audio: true, video: true }).catch(({ name }) => name);
    expect(await page.evaluate(camera)).toBe('NotAllowedError');
    await page.evaluate(() => {
      navigator.mediaDevices.getUserMedia = async () => {
        const context = new globalThis.AudioContext();
        const microphone = context.createMediaStreamDestination();
        const silence = new globalThis.ConstantSourceNode(context, { offset: 0 });
        silence.connect(microphone);
        silence.start();
        return microphone.stream;
      };
    });
    await record(/^0:0[1-9]/);
    await expect(page.getByRole('alert')).toContainText(
      "Sorry, I couldn't process your audio message. No speech was heard.",
    );
    await expect(questions).toHaveCount(1);
  });

  await test.step('each microphone error has its words', async () => {
    for (const [name, words] of [
      ['NotAllowedError', 'Please allow microphone access in your browser settings.'],
      ['NotFoundError', 'No microphone found. Please connect a microphone.'],
      ['NotReadableError', 'Microphone is already in use by another application.'],
    ]) {
      await page.evaluate((name) => {
        navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', name));
      }, name);
      await microphone.click();
      await expect(page.getByRole('alert')).toContainText(`Could not access microphone. ${words}`);
    }
    await expect(button('Open system settings')).toBeVisible();
  });
});
