import { main, npmRun, say } from './setup/commands.js';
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

  // Each of these keeps one core busy. Playwright then has the machine to itself.
  const lanes = await Promise.allSettled([
    inOrder('format:check', 'typecheck', 'lint'),
    inOrder('test:unit'),
  ]);
  const failed = lanes.find(({ status }) => status === 'rejected');
  if (failed) throw failed.reason;

  await inOrder('test:e2e');
  say('All checks passed.');
});
