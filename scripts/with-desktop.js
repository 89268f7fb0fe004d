// Runs a command on a private desktop: a virtual screen and an unlocked scratch keyring.
import { main, run, ScriptError } from './setup/commands.js';
import { withPrivateDesktop } from './setup/desktop.js';

const [command, ...args] = process.argv.slice(2);

await main(() => {
  if (!command) throw new ScriptError('Usage: node scripts/with-desktop.js COMMAND [ARGUMENT...]');
  return withPrivateDesktop((env) => run(command, args, { env }));
});
