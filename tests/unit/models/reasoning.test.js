import { expect, test } from 'vitest';
import { withoutReasoning } from '#server/models/reasoning.ts';

test.each([
  ['<think>hidden</think>Walk daily.', 'Walk daily.'],
  ['One <think>a < b <</think>two<think>never closed', 'One two'],
  ['</think>Rest.', 'Rest.'],
  ['Keep it <140, <<this> 🙂 <thi', 'Keep it <140, <<this> 🙂 <thi'],
])('%s, however it is split', async (text, shown) => {
  for (let cut = 0; cut <= text.length; cut++) {
    const pieces = await Array.fromAsync(withoutReasoning([text.slice(0, cut), text.slice(cut)]));
    expect(pieces.join('')).toBe(shown);
  }
});
