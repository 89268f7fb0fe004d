import { expect, test } from '../support/app.js';
import { chatOn } from '../support/chat.js';

test('an answer shows its evidence and a chart', async ({ app }) => {
  const page = await app.launchSignedIn({
    async seed({ say }) {
      for (const [when, hours] of [
        ['last night', 7],
        ['2 days ago', 6],
        ['4 days ago', 8],
      ])
        await say(`I slept ${hours} hours ${when}`);
    },
  });
  const { say, replies } = chatOn(page);
  await say('What was my average sleep in the past 7 days?');

  await expect(replies.last()).toContainText('your average sleep was 7 h a night');
  const evidence = replies.last().getByRole('list', { name: 'Evidence' });
  await expect(evidence).toContainText('3 of 7 days · Entered by you');
  await expect(
    evidence
      .getByRole('img', { name: /between 6 h and 8 h/ })
      .locator('svg')
      .first(),
  ).toBeVisible();
});
