import { existsSync } from 'node:fs';
import { CHAT_MODEL_PATH } from '../../scripts/test-models/cache.js';

/** SmolLM2 135M: fluent, fast, and understands next to nothing. */
export function testChatModelPath() {
  if (!existsSync(CHAT_MODEL_PATH)) throw new Error('The test model is missing. Run: npm run models:test');
  return CHAT_MODEL_PATH;
}
