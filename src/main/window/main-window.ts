import { BrowserWindow, type Session, nativeTheme } from 'electron';
import { join } from 'node:path';
import icon from '../../../resources/icon.png?asset';
import { APP_ORIGIN } from './app-protocol.ts';

export function openMainWindow(session: Session) {
  const window = new BrowserWindow({
    title: 'Hale',
    icon,
    width: 1280,
    height: 840,
    minWidth: 400,
    minHeight: 480,
    autoHideMenuBar: true,
    // The page's own background, so that nothing flashes while it loads.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#141816' : '#faf7f1',
    webPreferences: {
      session,
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit' && reason !== 'launch-failed') window.webContents.reload();
  });
  void window.loadURL(`${APP_ORIGIN}/`);
}
