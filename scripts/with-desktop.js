// Runs a command on a private desktop: a virtual screen and an unlocked scratch keyring.
// macOS and Windows have no such thing, so there the command uses the real desktop.
import { main, run, ScriptError } from './setup/commands.js';
import { withScratchKeyring, withVirtualDisplay } from './setup/desktop.js';

const [command, ...args] = process.argv.slice(2);

await main(() => {
  if (!command) throw new ScriptError('Usage: node scripts/with-desktop.js COMMAND [ARGUMENT...]');
  if (process.platform !== 'linux') return run(command, args);
  return withVirtualDisplay((screen) => withScratchKeyring(screen, (env) => run(command, args, { env })));
});
