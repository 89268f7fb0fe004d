import { RULES_DISCLAIMER } from '#shared/flags.ts';
import { personaById } from '#shared/personas.ts';
import { expectAccessible } from '../support/accessibility.js';
import { expect, test } from '../support/app.js';
import { forceFailure } from '../support/forced-answers.js';
import { PASSWORD, ROBIN } from '../support/people.js';
import { button, expectPath, fillFields, heading, selectOption } from '../support/screens.js';

const COMMENT = 'A cuff at home & <b>my phone</b>';

async function signUp(app) {
  const page = await app.launch();
  await app.call('auth.signUp', { email: ROBIN.email, password: PASSWORD });
  await expectPath(page, '/onboarding/agreement');
  return page;
}

async function fillProfile(page) {
  const { line1, city, postal_code } = ROBIN.address;
  await fillFields(page, {
    'Full Name': ROBIN.fullName,
    Nickname: ROBIN.nickname,
    'Cell Phone Number': '+1 (555) 010-0199',
    'Street Address': line1,
    City: city,
    'ZIP/Postal Code': postal_code,
  });
  await selectOption(page, 'State', 'Oregon');
}

test('the four steps go in order, survive a restart and save everything', async ({ app }) => {
  let page = await signUp(app);

  await test.step('nothing is reached early', async () => {
    for (const path of ['/onboarding/devices', '/main', '/profile', '/my-assistant', '/chat']) {
      await app.open(path);
      await expectPath(page, '/onboarding/agreement');
    }
  });

  await test.step('agreement', async () => {
    for (const words of [RULES_DISCLAIMER, '18 or older', 'in a file encrypted with your password']) {
      await expect(page.getByText(words)).toBeVisible();
    }
    await expect(button(page, 'Continue')).toBeDisabled();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Read the full' }).focus();
    for (const key of ['Tab', 'Space', 'Tab', 'Enter']) await page.keyboard.press(key);
  });

  await test.step('assistant', async () => {
    await expect(page.getByRole('radio')).toHaveCount(6);
    await expect(button(page, 'Continue')).toBeDisabled();
    await page.getByText('The Sage Companion').click();
    await expectAccessible(page);
    await button(page, 'Continue').click();
    await expectPath(page, '/onboarding/devices');
  });

  page = await app.restart();

  await test.step('devices', async () => {
    await expect(heading(page, 'Connect Your Data Sources')).toBeVisible();
    await expect(page.getByRole('button', { name: /^Connect / })).toHaveCount(4);
    await expectAccessible(page);
    await page.getByLabel('How do you collect').fill(COMMENT);
    await button(page, 'Complete Setup').click();
    await expect(heading(page, 'Complete Your Profile')).toBeVisible();
  });

  await test.step('profile', async () => {
    await button(page, 'Complete Setup').click();
    await expect(page.getByText(/is required$/)).toHaveText([
      'Full name is required',
      'Street address is required',
      'City is required',
      'State is required',
      'ZIP/Postal code is required',
    ]);
    await expect(page.getByLabel('Full Name')).toBeFocused();
    await expect(page.getByLabel('Country')).not.toBeEditable();
    await expectAccessible(page);

    await fillFields(page, { 'Cell Phone Number': 'call me', 'ZIP/Postal Code': '970' });
    await button(page, 'Complete Setup').click();
    await expect(page.getByText(/^Please enter/)).toHaveText([
      'Please enter a valid phone number',
      'Please enter a valid ZIP code (e.g., 12345 or 12345-6789)',
    ]);

    await fillProfile(page);
    await expect(page.getByText(/is required$|^Please enter/)).toHaveCount(0);
    await button(page, 'Complete Setup').click();
    await expectPath(page, '/main');
  });

  expect(await app.call('profile.get')).toMatchObject({
    display_name: ROBIN.fullName,
    preferences: {
      nickname: ROBIN.nickname,
      cell_number: '+1 (555) 010-0199',
      address: ROBIN.address,
      max_alerts: 'daily',
      device_comment: COMMENT,
      assistant_persona: { id: 'sage', prompt: personaById('sage').prompt },
      terms_accepted_at: expect.any(String),
      onboarding_completed: expect.any(String),
    },
  });
  await app.open('/onboarding/agreement');
  await expectPath(page, '/chat');
});

test('devices can be skipped, and a failed save keeps the form', async ({ app }) => {
  const page = await signUp(app);
  await app.call('onboarding.completeStep', { step: 'agreement' });
  await app.call('onboarding.completeStep', { step: 'assistant' });
  await app.open('/onboarding/profile');
  await button(page, 'Skip for now').click();

  await forceFailure(app, 'profile.update');
  await fillProfile(page);
  await button(page, 'Complete Setup').click();
  await expect(page.getByRole('alert')).toContainText('Failed to save profile. Please try again.');
  await expect(page.getByLabel('Full Name')).toHaveValue(ROBIN.fullName);
  expect(await app.call('onboarding.status')).toMatchObject({
    active: true,
    completedSteps: ['agreement', 'assistant', 'devices'],
  });
});
