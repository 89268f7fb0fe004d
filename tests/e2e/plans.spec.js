import { expectAccessible } from '../support/accessibility.js';
import { expect, test } from '../support/app.js';
import { forceFailure } from '../support/forced-answers.js';
import {
  answerDialog,
  button,
  expectNoOverflow,
  expectPath,
  fillFields,
  heading,
  selectOption,
} from '../support/screens.js';

const PLANS = '/plans/v2/objects';

test('a plan is created, edited, activated, completed and archived', async ({ app }) => {
  const page = await app.launchSignedIn({ seed: (robin) => robin.say('I weigh 90 kg') });
  const stored = async () => (await app.call('plans.list'))[0];
  const dialog = page.getByRole('dialog');
  await app.open('/main/plans');
  await expect(heading(page, 'No plans yet')).toBeVisible();
  await button(page, "What's a plan?").click();
  await expect(heading(page, "What's a plan?")).toBeVisible();

  await test.step('the form says what is missing', async () => {
    await button(page, 'Create New Plan').click();
    await fillFields(dialog, { 'Start date': '2030-03-02', 'End date': '2030-03-01' });
    await button(dialog, 'Add Metric').click();
    await button(dialog, 'Create Plan').click();
    await expect(dialog).toContainText('Give your plan a title');
    await expect(dialog).toContainText('The end date cannot be before the start date.');
    await expect(dialog).toContainText('Please fill in all required fields');
    await expectAccessible(page);
  });

  await test.step('a new metric starts below 0 of its first unit', async () => {
    await fillFields(dialog, { Title: 'Feel lighter', 'End date': '2030-09-01' });
    await selectOption(page, 'Choose... Metric', 'Sleep');
    await button(dialog, 'Create Plan').click();
    await expect(heading(page, 'Feel lighter')).toBeVisible();
    await expect(page.getByText('No data')).toBeVisible();
    expect(await stored()).toMatchObject({
      status: 'draft',
      data: { start_date: '2030-03-02', end_date: '2030-09-01' },
      metrics: [{ metric_name: 'sleep_minutes', operator: 'lt', target_value: 0, target_unit: 'min' }],
    });
  });

  await test.step('the metric is compared in its own unit', async () => {
    await button(page, 'Edit metrics').click();
    await selectOption(page, 'Sleep Metric', 'Weight');
    await selectOption(page, 'Operator', 'at most');
    await selectOption(page, 'Unit', 'lb');
    await dialog.getByLabel('Target').fill('200');
    await button(dialog, 'Save').click();
    await expect(page.getByRole('region', { name: 'Tracked metrics' })).toContainText(
      /On track.*198\.4 lb.*at most 200 lb/,
    );
  });

  await test.step('markdown is edited by keyboard, and a refused edit keeps its text', async () => {
    const how = page.getByRole('region', { name: 'How' });
    await button(page, 'Edit how').press('Enter');
    await page.keyboard.type('Eat 500 calories a day');
    await button(how, 'Save').press('Enter');
    await expect(how.getByRole('alert')).toContainText('Failed to update plan');
    await expect(how.getByRole('textbox')).toHaveValue('Eat 500 calories a day');
    await expectAccessible(page);

    await how.getByRole('textbox').fill('Cook **at home** <b>often</b>');
    await button(how, 'Save').press('Enter');
    await expect(button(page, 'Edit how')).toBeFocused();
    await expect(how.locator('strong')).toHaveText('at home');
    await expect(how).toContainText('<b>often</b>');

    await button(page, 'Edit title and dates').click();
    await dialog.getByLabel('Title').fill('Cook at home');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('navigation', { name: 'Breadcrumb' })).toHaveText('PlansCook at home');
    expect((await stored()).data).toMatchObject({
      title: 'Cook at home',
      how: 'Cook **at home** <b>often</b>',
    });
  });

  await test.step('it goes from draft to active to the archive', async () => {
    await expect(button(page, 'Complete')).toBeHidden();
    await button(page, 'Activate').click();
    await button(page, 'Complete').click();
    await dialog.getByLabel('How did it go?').fill('Easier than I thought');
    await button(dialog, 'Complete Plan').click();
    await expect(page.getByRole('region', { name: 'Results' })).toContainText('Easier than I thought');
    await expect(button(page, 'Cancel')).toBeHidden();
    expect(await stored()).toMatchObject({ status: 'completed', results: { metrics: [{ on_track: true }] } });

    await page.getByRole('link', { name: 'Plans', exact: true }).click();
    await expect(page.getByRole('link', { name: 'Cook at home' })).toBeHidden();
    await button(page, 'Show Archive').click();
    await expect(page.getByRole('link', { name: 'Cook at home' })).toBeVisible();
    await expect(button(page, 'Hide Archive')).toBeVisible();
    await expectAccessible(page);
  });
});

test('500 plans with long text fit a narrow window, and canceling asks first', async ({ app }) => {
  const longTitle = 'W'.repeat(300);
  const page = await app.launchSignedIn({
    async seed({ api, supabase }) {
      const row = (title, status) => ({ object_type: 'plan', status, object_data: { title } });
      const rows = Array.from({ length: 499 }, (_, index) => row(`Plan ${index}`, 'draft'));
      await supabase.from('object_store').insert([...rows, row('Gone', 'cancelled'), row('Gone', 'deleted')]);
      await api('POST', PLANS, { title: longTitle, description: 'W'.repeat(5000) });
    },
  });
  await app.resize(400, 700);
  await app.open('/main/plans');
  const rows = page.getByRole('list', { name: 'Current plans' }).locator('li');
  await expect(rows).toHaveCount(500);
  await expectNoOverflow(page);

  const [{ id }] = await app.call('plans.list');
  await rows.first().click();
  await expect(heading(page, longTitle)).toBeVisible();
  await expectNoOverflow(page);
  await button(page, 'Cancel').click();
  await answerDialog(page, 'cannot be undone', 'Keep Plan');
  expect((await app.call('plans.get', { id })).status).toBe('draft');
  await button(page, 'Cancel').click();
  await answerDialog(page, 'cannot be undone', 'Cancel Plan');
  await expectPath(page, '/main/plans');
  await expect(rows).toHaveCount(499);
  expect((await app.call('plans.get', { id })).status).toBe('canceled');
});

test('each failure is named', async ({ app }) => {
  let id;
  const page = await app.launchSignedIn({
    seed: async ({ api }) => ({ id } = (await api('POST', PLANS, { title: 'Walk' })).body),
  });
  const dialog = page.getByRole('dialog');
  await app.open('/main/plan/nonsense');
  await expect(heading(page, 'Plan not found')).toBeVisible();

  await app.call('plans.activate', { id });
  for (const call of ['metricCatalog', 'setMetrics', 'complete', 'cancel'])
    await forceFailure(app, `plans.${call}`);
  await app.open(`/main/plan/${id}`);
  await button(page, 'Edit metrics').click();
  await expect(dialog).toContainText('Failed to load metrics');
  await button(dialog, 'Save').click();
  await expect(dialog).toContainText('Failed to update plan metrics');
  await page.keyboard.press('Escape');

  await button(page, 'Complete').click();
  await dialog.getByRole('textbox').fill('A note worth keeping');
  await button(dialog, 'Complete Plan').click();
  await expect(dialog).toContainText('Failed to complete plan');
  await expect(dialog.getByRole('textbox')).toHaveValue('A note worth keeping');
  await page.keyboard.press('Escape');

  await button(page, 'Cancel').click();
  await answerDialog(page, 'cannot be undone', 'Cancel Plan');
  await expect(page.getByText('Failed to cancel plan')).toBeVisible();

  await forceFailure(app, 'plans.get');
  await page.reload();
  await expect(page.getByText('Failed to load plan')).toBeVisible();
});
