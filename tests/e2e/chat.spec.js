import { MAX_MESSAGE_LENGTH, MESSAGE_TOO_LONG, formAnswerMessage } from '#shared/chat.ts';
import { expectAccessible } from '../support/accessibility.js';
import { expect, test } from '../support/app.js';
import { chatOn, seedConversation } from '../support/chat.js';
import { PASSWORD, ROBIN } from '../support/people.js';

const storedQuestions = async (app) =>
  (await app.call('chat.history', {})).filter(({ role }) => role === 'user').map(({ content }) => content);
const storedTitles = async (app) => (await app.call('health.list')).map(({ title }) => title);
const atHome = (text) => `[Context: The user is viewing the home page]\n\n${text}`;

test('a conversation in the workspace', async ({ app }) => {
  const page = await app.launchSignedIn();
  const { box, button, questions, replies, say, log } = chatOn(page);

  await test.step('a suggested prompt is sent with a note that is never shown', async () => {
    await expect(page.getByRole('heading', { name: 'Start a Conversation' })).toBeVisible();
    await expect(page.getByRole('list', { name: 'Suggested prompts' }).getByRole('button')).toHaveText([
      'How can I improve my sleep?',
      "What's a healthy diet plan?",
      'Help me create a fitness routine',
      'How do I manage stress?',
    ]);
    await expectAccessible(page);
    await button('How do I manage stress?').press('Enter');
    await expect(replies).toHaveCount(1);
    await expect(box).toBeFocused();
    expect(await storedQuestions(app)).toEqual([atHome('How do I manage stress?')]);
    await expect(log).not.toContainText('Context');
  });

  await test.step('the box takes new lines, stops growing, and refuses blank and over-long messages', async () => {
    await say(' \n ');
    await box.fill('One');
    await box.press('Shift+Enter');
    await expect(box).toHaveValue('One\n');
    const tooLong = 'a'.repeat(MAX_MESSAGE_LENGTH + 1);
    await say(tooLong);
    await expect(page.getByText(MESSAGE_TOO_LONG)).toBeVisible();
    await expect(box).toHaveValue(tooLong);
    expect((await box.boundingBox()).height).toBe(120);
    await expectAccessible(page);
    expect(await storedQuestions(app)).toHaveLength(1);
  });

  await test.step('what is typed stays text, and a reply that needs a model offers one', async () => {
    const markup = `<img src=x> **bold** ${'w'.repeat(300)}`;
    await say(markup);
    await expect(questions.last().getByText(markup, { exact: true })).toBeVisible();
    await expect(replies.last().getByRole('region', { name: 'Model set-up' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Model set-up' })).toHaveCount(1);
    expect(await log.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
    await expectAccessible(page);
  });

  await test.step('receipts link to what was saved, and undo it', async () => {
    await say('I take lisinopril 10 mg daily for high blood pressure, and this morning it was 152/96');
    const receipts = log.getByRole('list', { name: 'Saved changes' }).getByRole('listitem');
    await expect(receipts).toHaveCount(3);
    await receipts.getByRole('link', { name: 'Lisinopril' }).click();
    await expect(page).toHaveURL(/\/main\/health/);
    expect(await storedTitles(app)).toContain('Lisinopril');
    await button('Undo Lisinopril').press('Enter');
    await expect(receipts.filter({ hasText: 'Lisinopril' })).toContainText('Undone');
    await expect(receipts.filter({ hasText: 'Lisinopril' })).toBeFocused();
    expect(await storedTitles(app)).not.toContain('Lisinopril');
    await expectAccessible(page);
  });

  await test.step('a reply moves the left pane when it arrives, and not from history', async () => {
    await say('Show my plans');
    await expect(page).toHaveURL(/\/main\/plans$/);
    await app.open('/main');
    await expect(replies).toHaveCount(4);
    await expect(page).toHaveURL(/\/main$/);
    await expect(log).not.toContainText('Context');
  });

  await test.step('a yellow flag is shown without interrupting', async () => {
    await say('I have been coughing for six weeks');
    await expect(replies.last()).toContainText('Yellow flag');
    await expect(log.getByRole('alert')).toHaveCount(0);
    await expectAccessible(page);
  });

  await test.step('emergency advice is announced, and starts in view however small the window', async () => {
    await box.focus();
    await app.resize(400, 520);
    await say('I have crushing chest pain going down my left arm');
    await expect(log.getByRole('alert').getByText('Call 911 now')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await log.getByRole('alert').getByRole('link', { name: 'View in Flags' }).click();
    await expect(page).toHaveURL(/\/main\/flags$/);
    await expect(page.getByRole('heading', { name: 'Clinical Flags' })).toBeVisible();
    await app.resize(1280, 800);
  });

  await test.step('a draft outlasts closing the pane, but not signing out', async () => {
    await box.fill('Half a thought');
    await button('Close chat').click();
    await expect(box).toBeHidden();
    await button('Open chat').click();
    await expect(box).toHaveValue('Half a thought');
    await app.call('auth.signOut');
    await expect(page).toHaveURL(/\/login$/);
    await app.call('auth.signIn', { email: ROBIN.email, password: PASSWORD });
    await expect(replies.last()).toContainText('Call 911 now');
    await expect(log.getByRole('alert')).toHaveCount(0);
    await expect(box).toHaveValue('');
    await app.open('/chat');
    await expect(replies.last()).toBeInViewport();
    await expectAccessible(page);
  });
});

const SLEEP_FORM = {
  id: 'sleep',
  title: 'Tell me about last night',
  fields: [
    { id: 'hours', label: 'Hours asleep', type: 'number', required: true, min: 0, max: 24 },
    { id: 'woke_by', label: 'What woke you', type: 'text', placeholder: 'An alarm' },
  ],
  freeText: true,
};
const offer = (title, suggested_by) => ({
  id: crypto.randomUUID(),
  question: `Add ${title} to your history?`,
  details: ['You mentioned it on Monday.'],
  changes: [{ kind: 'add_entry', category: 'conditions', data: { title } }],
  suggested_by,
  state: 'open',
});
const reply = (content, parts) => ({ role: 'assistant', content, ...parts });

test('stored history, with its cards, buttons and forms', async ({ app }) => {
  const history = [
    ...Array.from({ length: 41 }, (_, index) => ({
      role: index % 2 ? 'assistant' : 'user',
      content: `Note ${index}.`,
    })),
    reply('', { cards: [offer('Asthma', 'rules'), offer('Migraine', 'model')] }),
    reply('A few questions first.\n[Skip]', { interactive: { type: 'form', form: SLEEP_FORM } }),
    reply('', {
      fixed_text: 'You slept 7 hours.',
      persona_id: 'optimist',
      model_text:
        'Two things help:\n\n- A **steady** bedtime\n- Morning light\n\n![chart](https://example.test/a.png)',
    }),
    reply('Where next?\n[Tell me more]', {
      interactive: {
        type: 'actions',
        actions: [{ id: 'profile', label: 'Open my profile', action: 'navigate', value: '/main/profile' }],
      },
    }),
  ];
  const page = await app.launchSignedIn({ seed: (robin) => seedConversation(robin, history) });
  const { button, log, questions, replies, scroller } = chatOn(page);

  await test.step('the newest 20 show, with only the model’s words under its name', async () => {
    await expect(log.getByRole('article')).toHaveCount(20);
    await expect(replies.last()).toBeInViewport();
    const mixed = replies.nth(-2);
    await expect(mixed).toContainText(/^You slept 7 hours\.\s*The Optimist Coach AI\s*Two things help/);
    await expect(mixed.locator('strong')).toHaveText('steady');
    await expect(log.locator('img')).toHaveCount(0);
    await expectAccessible(page);
  });

  await test.step('older messages load on scrolling up, and nothing moves', async () => {
    const oldest = log.getByText('Note 25.');
    const top = await oldest.evaluate((text) => {
      text.closest('[role=region]').scrollTop = 0;
      return text.getBoundingClientRect().top;
    });
    await expect(log.getByRole('article')).toHaveCount(40);
    expect(Math.abs((await oldest.boundingBox()).y - top)).toBeLessThan(2);
    await scroller.press('Home');
    await expect(log.getByRole('article')).toHaveCount(45);
    await expect(button('Show earlier messages')).toBeHidden();
    await expect(log.getByText('Yesterday')).toBeAttached();
    await button('Go to the latest message').click();
    await expect(replies.last()).toBeInViewport();
  });

  await test.step('cards on an old message still work', async () => {
    const [asthma, migraine] = ['Asthma', 'Migraine'].map((name) => log.getByRole('group', { name }));
    await expect(migraine).toContainText('Suggested by the AI model');
    await expect(asthma).not.toContainText('Suggested');
    await migraine.getByRole('button', { name: 'Dismiss' }).click();
    await expect(migraine).toContainText('Dismissed');
    await asthma.scrollIntoViewIfNeeded();
    await expectAccessible(page);
    await asthma.getByRole('button', { name: 'Confirm' }).click();
    await expect(asthma).toContainText('Confirmed');
    expect(await storedTitles(app)).toEqual(['Asthma']);
  });

  await test.step('action buttons work only on the last message', async () => {
    await expect(button('Skip')).toBeDisabled();
    await expect(log).not.toContainText('[');
    await button('Open my profile').click();
    await expect(page).toHaveURL(/\/main\/profile$/);
    await button('Tell me more').click();
    await expect(questions.last()).toContainText('Tell me more');
    await button('Send').waitFor();
    await expect(button('Open my profile')).toBeDisabled();
  });

  await test.step('a form checks its fields, and its answers read as words', async () => {
    await button(SLEEP_FORM.title).click();
    await button('Cancel').click();
    await expect(button(SLEEP_FORM.title)).toBeFocused();
    await page.keyboard.press('Enter');
    await button('Submit').click();
    await expect(page.getByRole('alertdialog')).toContainText('Please fill in all required fields');
    await button('OK').click();
    await page.getByLabel('Hours asleep').fill('30');
    await page.getByLabel('Anything else?').fill('A "loud" street');
    await button('Submit').click();
    await expect(log.getByText('Enter 24 or less')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Hours asleep').fill('6.5');
    await button('Submit').click();
    await expect(questions.last().getByRole('term')).toHaveText(['Hours asleep', 'Anything else?']);
    await expect(questions.last().getByRole('definition')).toHaveText(['6.5', 'A "loud" street']);
    await button('Send').waitFor();
    const sent = formAnswerMessage('sleep', { hours: '6.5', _freeText: 'A "loud" street' });
    expect((await storedQuestions(app)).at(-1)).toContain(sent);
    await expectAccessible(page);
  });
});

test('the floating panel and the full page share the conversation', async ({ app }) => {
  const page = await app.launchSignedIn();
  const { box, button, replies, say } = chatOn(page);
  const panel = page.getByRole('dialog', { name: 'Health Assistant' });
  await app.open('/profile');

  await button('Open chat').click();
  await expect(panel.getByText('Start a conversation with your health assistant')).toBeVisible();
  await expect(panel.getByPlaceholder('Type a message...')).toBeFocused();
  await expectAccessible(page);

  await button('Health profile').click();
  await say('I have asthma');
  const asthma = panel
    .getByRole('region', { name: 'Your Health Profile' })
    .getByRole('link', { name: 'Asthma' });
  await expect(asthma).toBeVisible();
  await expect(replies).toHaveCount(1);
  expect(await storedQuestions(app)).toEqual(['I have asthma']);
  await expectAccessible(page);

  await box.fill('Half a thought');
  await box.press('Escape');
  await expect(button('Open chat')).toBeFocused();

  await app.resize(400, 700);
  await button('Open chat').click();
  await expect(box).toHaveValue('Half a thought');
  await expect.poll(async () => (await panel.boundingBox()).width).toBe(400);
  await expectAccessible(page);
  await button('Health profile').click();
  await asthma.click();
  await expect(panel).toBeHidden();
  await expect(page).toHaveURL(/hale\/health/);

  await app.open('/chat');
  await expect(replies).toContainText(['Asthma']);
  await expect(box).toBeFocused();
  await expect(button('Open chat')).toHaveCount(0);
  await expectAccessible(page);
});
