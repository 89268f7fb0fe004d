import { join } from 'node:path';
import { main, npmRun, ROOT, run } from './setup/commands.js';
import { NODE } from './setup/npm-packages.js';
import { setUp } from './setup/set-up.js';

await main(async () => {
  await setUp({ privateDesktop: false, retryKeytar: true });
  await npmRun('build', '--logLevel=warn');
  // The packaging tools need the project's own Node, which set-up may only just have installed.
  return run(NODE, [join(ROOT, 'scripts', 'packaging', 'make-installer.js'), ...process.argv.slice(2)]);
});
