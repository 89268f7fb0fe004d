import { z } from 'zod';
import { DesktopStatus } from '../desktop.ts';
import { Nothing, call } from './call.ts';

export const desktop = {
  status: call(Nothing, DesktopStatus),
  /** Keys that are refused leave the old shortcut in place. */
  setShortcut: call(DesktopStatus.pick({ shortcut: true }), DesktopStatus),
  setStartsAtLogin: call(DesktopStatus.pick({ startsAtLogin: true }), DesktopStatus),
  /** Brings up the main window, on a route or as it was. */
  openMain: call(
    z.object({
      route: z
        .string()
        .regex(/^\/(?![/\\])/)
        .max(2000)
        .optional(),
    }),
    Nothing,
  ),
  /** While the main window's page holds unsaved work, closing to the tray only hides it. */
  keepPage: call(z.object({ isKept: z.boolean() }), Nothing),
  hideTrayChat: call(Nothing, Nothing),
  showLog: call(Nothing, Nothing),
};
