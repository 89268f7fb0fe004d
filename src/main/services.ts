import type { ApiClient } from './api-client.ts';
import type { Backends } from './backend/backends.ts';
import type { LocalStore } from './local-store.ts';
import type { Notifier } from './notifications/notifier.ts';
import type { Session } from './session/session.ts';
import type { TrayChat } from './tray/tray-chat.ts';
import type { TrayItems } from './tray/tray-items.ts';
import type { MainWindow } from './window/main-window.ts';

/** What the bridge's handlers work with. */
export interface Services {
  api: ApiClient;
  backends: Backends;
  session: Session;
  local: LocalStore;
  notifier: Notifier;
  trayItems: TrayItems;
  mainWindow: MainWindow;
  trayChat: TrayChat;
}
