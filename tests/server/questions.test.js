import { beforeAll, describe, expect, it } from 'vitest';
import { coachWithScriptedModel } from '../support/scripted-model.js';

describe('a question about data', () => {
  let coach;
  beforeAll(async () => {
    coach = await coachWithScriptedModel();
    await coach.say('I weigh 180 lb');
  });

  it('is answered by code, with its evidence', async () => {
    const { response, evidence } = await coach.say('what was my avg wieght this week?');
    expect(response).toMatch(/^This week \(.*\), your (average )?weight was 180 lb\.$/);
    expect(evidence).toMatchObject([{ label: 'Weight', days_with_data: 1, sources: ['Entered by you'] }]);
  });
});
