import { main, npm } from './setup/commands.js';
import { electronPath } from './setup/electron.js';
import { launch } from './setup/launch.js';

await main(() =>
  launch((env, switches) =>
    npm(['exec', '--', 'electron-vite', 'dev', '--watch', '--', ...switches, ...process.argv.slice(2)], {
      env: { ...env, ELECTRON_EXEC_PATH: electronPath() },
    }),
  ),
);
