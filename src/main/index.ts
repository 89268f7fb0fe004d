import { app, session as electronSession } from 'electron';
import { resolve } from 'node:path';
import { APP_ID } from '#shared/app-id.ts';
import { ApiClient } from './api-client.ts';
import { Backends } from './backend/backends.ts';
import { followServer } from './backend/follow-server.ts';
import { broadcast } from './bridge/broadcast.ts';
import { createHandlers } from './bridge/handlers.ts';
import { serveBridge } from './bridge/serve.ts';
import { keepDataFresh } from './daily-refresh.ts';
import { manageMainWindow } from './desktop/lifecycle.ts';
import { startLog } from './desktop/log.ts';
import { catchLinks, followLinks } from './links/follow-links.ts';
import { registerProtocol } from './links/register-protocol.ts';
import { openLocalStore } from './local-store.ts';
import { installApplicationMenu } from './menus/application-menu.ts';
import { announceStandstill } from './notifications/announce-standstill.ts';
import { Notifier } from './notifications/notifier.ts';
import { watchAlerts } from './notifications/watch-alerts.ts';
import { announceReminders } from './reminders/announce-reminders.ts';
import { Keychain } from './session/keychain.ts';
import { SessionStorage } from './session/session-storage.ts';
import { Session } from './session/session.ts';
import { applyTheme } from './settings.ts';
import { TrayChat } from './tray/tray-chat.ts';
import { showTrayIcon } from './tray/tray-icon.ts';
import { TrayItems } from './tray/tray-items.ts';
import { registerAppScheme, serveApp } from './window/app-protocol.ts';
import { MainWindow } from './window/main-window.ts';
import { restrictContents, restrictSession } from './window/security.ts';
import { checkSpelling, forbidDictionaryDownloads } from './window/spelling.ts';

function start() {
  const dataDir = app.getPath('userData');
  const local = openLocalStore();
  const backends = new Backends(dataDir, local);
  // keytar is optional, and may fail to load where there is no keychain.
  const keychain = new Keychain(dataDir, async () => (await import('keytar')).default);
  const session = new Session(backends.open(), new SessionStorage(keychain, local));

  // Without "persist:" in its name, the pages' storage and caches never reach the disk.
  const pages = electronSession.fromPartition('pages');
  restrictSession(pages);
  serveApp(pages);
  checkSpelling(pages);

  const services = {
    api: new ApiClient(session),
    backends,
    session,
    local,
    notifier: new Notifier(session, local),
    trayItems: new TrayItems(),
    mainWindow: new MainWindow(pages, local),
    trayChat: new TrayChat(pages),
  };

  session.onChange((state) => broadcast('auth', state));
  keepDataFresh(services);
  followServer(services);
  announceReminders(services);
  serveBridge(createHandlers(services));
  applyTheme(local);

  installApplicationMenu(services);
  manageMainWindow(services);
  watchAlerts(services, showTrayIcon(services).showRedFlags);
  announceStandstill(services);
  followLinks(services);
  // A run on a folder of its own leaves the system's settings alone.
  if (!chosenDataDir) registerProtocol();

  app.once('will-quit', (event) => {
    event.preventDefault();
    // A waiting keychain call cannot be canceled, and an orderly exit would wait for it forever.
    void backends
      .stop()
      .finally(() => (keychain.isWaiting ? process.kill(process.pid, 'SIGKILL') : app.exit()));
  });
}

const chosenDataDir = app.commandLine.getSwitchValue('user-data-dir');
if (chosenDataDir) app.setPath('userData', resolve(chosenDataDir));

// The lock comes first: two backends must never share a data folder.
if (app.requestSingleInstanceLock()) {
  startLog();
  if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId(APP_ID);
  registerAppScheme();
  catchLinks();
  // Without this, Linux offers no voices.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
  // Wayland grants a global shortcut only through its portal.
  const features = [app.commandLine.getSwitchValue('enable-features'), 'GlobalShortcutsPortal'];
  app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join());
  app.on('web-contents-created', (_event, contents) => restrictContents(contents));
  app.on('session-created', forbidDictionaryDownloads);
  void app.whenReady().then(start);
} else {
  app.quit();
}
