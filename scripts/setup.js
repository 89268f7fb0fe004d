import { main, say } from './setup/commands.js';
import { setUp } from './setup/set-up.js';

await main(async () => {
  await setUp({ privateDesktop: true, retryKeytar: true });
  say('Set-up is complete.');
});
