import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app.js';
import { PASSWORD } from '../support/people.js';
import { button, expectPath } from '../support/screens.js';
import { testChatModelPath } from '../support/test-models.js';

const seed = (robin) => robin.say('I have asthma');
const titles = async (app) => (await app.call('health.list')).map(({ title }) => title);

async function kill(app, worker) {
  const pid = await app.pidOf(worker);
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => app.pidOf(worker)).not.toBe(pid);
}

test('a killed backend or model comes back under a live window', async ({ app }) => {
  const page = await app.launchSignedIn({ seed, env: { HALE_MODEL: testChatModelPath() } });
  const box = page.getByRole('textbox', { name: 'Message' });
  await box.fill('A draft');

  await kill(app, 'backend');
  await app.call('health.add', { category: 'conditions', title: 'Gout' });
  await kill(app, 'backend');
  expect(await titles(app)).toEqual(['Asthma', 'Gout']);
  await expect(box).toHaveValue('A draft');

  const send = (text) => app.call('chat.send', { turnId: randomUUID(), text });
  await send('I have eczema');
  // Frozen first, so that it cannot finish its reply before it is killed.
  process.kill(await app.pidOf('chat-model'), 'SIGSTOP');
  const turn = send('Tell me about gardening.');
  await expect.poll(async () => (await app.call('chat.running'))?.reply).toBeDefined();
  await kill(app, 'chat-model');
  await turn;
  await expect(page.getByRole('log')).toContainText('Tell me about gardening.');
  await expect(page.getByRole('log')).toContainText('The model stopped unexpectedly');
});

test('a reply that is under way at sign-out never reaches the next person', async ({ app }) => {
  const page = await app.launchSignedIn({ env: { HALE_MODEL: testChatModelPath() } });
  const send = (text) => app.call('chat.send', { turnId: randomUUID(), text });
  await send('I have asthma');
  const model = await app.pidOf('chat-model');
  process.kill(model, 'SIGSTOP');
  try {
    const turn = send('I have eczema').catch(({ code }) => code);
    await expect(page.getByRole('log')).toContainText('I saved eczema');
    await app.call('auth.signOut');
    expect(await app.call('chat.running')).toBeNull();
    expect(await turn).toBe('unauthenticated');

    await app.call('auth.signUp', { email: 'lee@example.test', password: PASSWORD });
    await send('I have crushing chest pain');
    const history = JSON.stringify(await app.call('chat.history', {}));
    expect(history).toContain('Call 911 now');
    expect(history).not.toContain('eczema');
  } finally {
    process.kill(model, 'SIGCONT');
  }
});

test('a damaged vault is reported and left alone, and opens once it is put back', async ({ app }) => {
  await app.launchSignedIn({ seed });
  const vault = join(app.dataDir, 'accounts', (await app.call('auth.state')).user.id, 'vault.db');
  await app.quit();
  const whole = readFileSync(vault);
  const damaged = Buffer.from(whole).fill(0, 100, 300);
  writeFileSync(vault, damaged);

  const page = await app.launch();
  await expect(page.getByRole('alert')).toContainText('damaged or missing');
  await button(page, 'Try again').click();
  // Or this try, and not the next, could find the file put back.
  await app.call('auth.retry');
  await expect(page.getByRole('alert')).toContainText('damaged or missing');
  expect(readFileSync(vault).equals(damaged)).toBe(true);

  writeFileSync(vault, whole);
  await button(page, 'Try again').click();
  await expect(page.getByRole('log')).toContainText('I have asthma');

  await app.quit();
  writeFileSync(vault, damaged);
  await app.launch();
  await button(app.page, 'Sign out').click();
  await expectPath(app.page, '/login');
});
