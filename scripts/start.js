import { main, npmRun, ROOT, run } from './setup/commands.js';
import { electronPath } from './setup/electron.js';
import { launch } from './setup/launch.js';

await main(() =>
  launch(async (env, switches) => {
    await npmRun('build', '--logLevel=warn');
    // npm moves to the project's folder; a relative --user-data-dir means where the person typed it.
    const cwd = process.env.INIT_CWD;
    return run(electronPath(), [ROOT, ...switches, ...process.argv.slice(2)], { env, cwd });
  }),
);
