import { join } from 'node:path';
import { main, npmRun, ROOT, say } from './setup/commands.js';
import { installLlamaServer } from './setup/llama-server.js';
import { setUp } from './setup/set-up.js';

async function inOrder(...steps) {
  for (const step of steps) {
    say(`npm run ${step}`);
    await npmRun(step);
  }
}

await main(async () => {
  await setUp({ privateDesktop: true, retryKeytar: true });
  await installLlamaServer();
  await inOrder('models:test', 'build');

  // The tests start the backend some two hundred times, and Node would strip its types anew each time.
  process.env.NODE_COMPILE_CACHE ??= join(ROOT, '.cache', 'node');
  const lanes = await Promise.allSettled([
    inOrder('format:check', 'typecheck', 'lint', 'test:e2e'),
    inOrder('test:unit'),
  ]);
  const failed = lanes.find(({ status }) => status === 'rejected');
  if (failed) throw failed.reason;
  say('All checks passed.');
});
