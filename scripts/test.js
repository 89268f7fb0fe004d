import { main, npmRun, say } from './setup/commands.js';
import { installLlamaServer } from './setup/llama-server.js';
import { setUp } from './setup/set-up.js';

const STEPS = ['models:test', 'format:check', 'lint', 'typecheck', 'build', 'test:unit', 'test:e2e'];

await main(async () => {
  await setUp({ privateDesktop: true, retryKeytar: true });
  await installLlamaServer();
  for (const step of STEPS) {
    say(`npm run ${step}`);
    await npmRun(step);
  }
  say('All checks passed.');
});
