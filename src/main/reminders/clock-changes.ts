import { app, powerMonitor, systemPreferences } from 'electron';
import { watch } from 'node:fs';
import { logError } from '#shared/diagnostics.ts';

const WM_TIMECHANGE = 0x1e;
const MAC_NOTIFICATIONS = ['NSSystemClockDidChangeNotification', 'NSSystemTimeZoneDidChangeNotification'];

/** Node reads the system's time zone once, and again only when this variable is touched. */
function rereadTimeZone() {
  if (process.env.TZ === undefined) delete process.env.TZ;
}

function watchLinuxZone(listener: () => void) {
  const fail = (error: unknown) => logError('Watching the time zone', error);
  try {
    // The link is replaced and not written to, so its folder is watched.
    watch('/etc', { persistent: false }, (_event, name) => name === 'localtime' && listener()).on(
      'error',
      fail,
    );
  } catch (error) {
    fail(error);
  }
}

/** Hears whatever can make a timer wrong: sleep, and a new time or time zone. */
export function onClockChange(listener: () => void) {
  const changed = () => {
    rereadTimeZone();
    listener();
  };
  powerMonitor.on('resume', changed).on('unlock-screen', changed);
  app.on('browser-window-focus', changed);

  if (process.platform === 'darwin') {
    for (const name of MAC_NOTIFICATIONS) systemPreferences.subscribeLocalNotification(name, changed);
  } else if (process.platform === 'win32') {
    app.on('browser-window-created', (_event, window) => window.hookWindowMessage(WM_TIMECHANGE, changed));
  } else {
    watchLinuxZone(changed);
  }
}
