import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/accessibility.js';
import { expect, test } from '../support/app.js';
import { forceAnswer } from '../support/forced-answers.js';
import { PASSWORD, ROBIN } from '../support/people.js';
import { button, expectPath, fillFields, heading, openMenu } from '../support/screens.js';

test('a visitor reaches only the login screen and the terms', async ({ app }) => {
  const page = await app.launch();

  for (const path of ['/', '/main/profile', '/profile', '/chat', '/onboarding/agreement', '/test-tts']) {
    await app.open(path);
    await expectPath(page, '/login');
  }
  await expect(page.getByRole('banner')).toHaveText(
    'Alpha test. Not for real health data. Not HIPAA compliant.',
  );
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Terms and Conditions' }).click();
  await expectPath(page, '/terms');
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(17);
  for (const words of [
    '30-day free trial',
    '14-day refund window',
    'at least 5 days',
    'up to 4 messages per month',
    'past 6 months',
    '30-day informal period',
    '30-day arbitration opt-out',
    'PayPal',
    'Delaware law',
    'has no operator',
  ]) {
    await expect(page.getByRole('main')).toContainText(words);
  }
  await expectAccessible(page);
  await button(page, 'Back').click();
  await expectPath(page, '/login');

  await forceAnswer(app, 'auth.signUp', { needsConfirmation: true });
  await button(page, 'Sign Up').click();
  await fillFields(page, { Email: ROBIN.email, Password: PASSWORD });
  await page.getByText('I accept the terms').click();
  await button(page, 'Sign Up').click();
  await expect(page.getByText('Please check your email to confirm your account.')).toBeVisible();

  await app.restart({ HALE_OPERATOR_CONTACT: 'operator@example.test' });
  await app.open('/terms');
  await expect(app.page.getByText('to the operator: operator@example.test')).toBeVisible();
});

test('signing up, out and in', async ({ app }) => {
  const page = await app.launch();

  await button(page, 'Sign In').click();
  await expect(page.getByText('Email is required')).toBeVisible();
  await expect(page.getByText('Password is required')).toBeVisible();
  await expect(page.getByLabel('Email')).toBeFocused();

  await button(page, 'Sign Up').click();
  await expect(page.getByText('nobody else can reset it')).toBeVisible();
  await fillFields(page, { Email: ROBIN.email, Password: 'short' });
  await button(page, 'Sign Up').click();
  await expect(page.getByText('Password must be at least 8 characters')).toBeVisible();
  await expect(page.getByText('You must accept the terms and conditions.')).toBeVisible();
  await expectAccessible(page);

  await fillFields(page, { Password: PASSWORD });
  await button(page, 'Read the terms').click();
  await expect(heading(page.getByRole('dialog'), '17. Contact')).toBeAttached();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByText('I accept the terms').click();
  await button(page, 'Sign Up').click();
  await expectPath(page, '/onboarding/agreement');

  await button(await openMenu(page), 'Sign Out').click();
  await expectPath(page, '/login');
  await fillFields(page, { Email: ROBIN.email, Password: 'not the passphrase' });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Invalid login credentials');

  await fillFields(page, { Password: PASSWORD });
  await page.keyboard.press('Enter');
  await expectPath(page, '/onboarding/agreement');
  await app.open('/login');
  await expectPath(page, '/onboarding/agreement');
});

test('a missing keychain is explained before and after signing in', async ({ app }) => {
  const page = await app.launchSignedIn();
  const notice = page.getByText('Hale will ask for your password at each start');

  await forceAnswer(app, 'auth.state', { ...(await app.call('auth.state')), keychain: 'unavailable' });
  await page.reload();
  await expect(notice).toBeVisible();
  await button(page, 'Got it').click();
  await expect(notice).toBeHidden();

  await forceAnswer(app, 'auth.state', { status: 'signed-out', keychain: 'unavailable' });
  await page.reload();
  await expectPath(page, '/login');
  await expect(notice).toBeVisible();
});

test('data that cannot be opened can be tried again, or left', async ({ app }) => {
  await app.launchSignedIn();
  const [keyFile] = globSync(join(app.dataDir, '**/accounts/*/*.json'));
  const keys = readFileSync(keyFile);
  async function restartDamaged() {
    await app.quit();
    writeFileSync(keyFile, 'damaged');
    const page = await app.launch();
    await expect(page.getByRole('alert')).toHaveText((await app.call('auth.state')).message);
    return page;
  }

  const page = await restartDamaged();
  await expectAccessible(page);
  writeFileSync(keyFile, keys);
  await button(page, 'Try again').click();
  await expect(await openMenu(page)).toContainText(ROBIN.email);

  await button(await restartDamaged(), 'Sign out').click();
  await expectPath(app.page, '/login');
});
