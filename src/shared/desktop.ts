import { z } from 'zod';

/** The tray window shows `/chat` in a frame of its own. */
export const TRAY_CHAT_ROUTE = '/chat?window=tray';

/** The choices that the system has a say in, and may refuse. */
export const DesktopStatus = z.object({
  /** In Electron's notation, such as `Control+Alt+H`. Null when turned off. */
  shortcut: z.string().nullable(),
  /** False when another program had the keys first. */
  shortcutWorks: z.boolean(),
  startsAtLogin: z.boolean(),
});
export type DesktopStatus = z.infer<typeof DesktopStatus>;
