import { expectAccessible } from '../support/accessibility.js';
import { expect, test } from '../support/app.js';
import { button, expectNoOverflow } from '../support/screens.js';

const expectTextSize = (page, size) => expect(page.locator('html')).toHaveCSS('font-size', size);

test('the theme and the text size are remembered', async ({ app }) => {
  let page = await app.launchSignedIn();
  await app.open('/main/settings');
  await page.getByText('Dark', { exact: true }).click();
  await button(page, 'Larger text').click();
  await expectTextSize(page, '17.6px');
  await page.keyboard.press('ControlOrMeta+=');
  await expectTextSize(page, '20px');

  page = await app.restart();
  await expectTextSize(page, '20px');
  expect(await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true);
  await page.keyboard.press('ControlOrMeta+-');
  await expectTextSize(page, '17.6px');
  await page.keyboard.press('ControlOrMeta+0');
  await expectTextSize(page, '16px');

  await app.open('/main/settings');
  await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
  await expectAccessible(page);

  await app.call('settings.update', { textScale: 2 });
  await app.resize(400, 700);
  await expectTextSize(page, '32px');
  await expectNoOverflow(page);
});

test('the speech test copes with no voices and with thousands', async ({ app }) => {
  const page = await app.launchSignedIn();
  const log = page.getByRole('log', { name: 'Status log' });
  // Which voices a machine has is out of a test's hands.
  await page.addInitScript(() => {
    window.voices = [];
    speechSynthesis.getVoices = () => window.voices;
  });

  await app.open('/main/settings');
  await page.getByRole('link', { name: 'Test text-to-speech' }).click();
  await expect(page.getByText('No voices found')).toBeVisible();
  await button(page, 'Test Speech Service').click();
  await expect(log).toContainText('No English voice is installed');
  await button(page, 'Test with User Interaction').click();
  await expect(log).toContainText('User interaction is active');
  await button(page, 'Stop Speech').click();
  await expect(log).toContainText('Speech stopped');
  await button(page, 'Clear Log').click();
  await expect(log).not.toContainText('Speech stopped');

  await page.evaluate(() => {
    window.voices = Array.from({ length: 13_000 }, (_, index) => ({ name: `Voice ${index}`, lang: 'en-US' }));
  });
  await button(page, 'Load Voices').click();
  await expect(page.getByText('Showing 20 of 13,000')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('voice 12999');
  await expect(button(page, 'Test Voice 12999')).toBeVisible();

  await page.evaluate(() => delete window.speechSynthesis);
  await button(page, 'Test Direct Browser API').click();
  await expect(log).toContainText('Speech synthesis not supported');
});
