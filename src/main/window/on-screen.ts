import { BrowserWindow } from 'electron';

/** One of Hale's windows that is neither hidden nor minimized. Another program's may still cover it. */
export const windowOnScreen = () =>
  BrowserWindow.getAllWindows().find((window) => window.isVisible() && !window.isMinimized());
