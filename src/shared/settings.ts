import { z } from 'zod';

/** Choices for this computer. They are stored unencrypted, so nothing personal belongs here. */
export const Settings = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  textScale: z.number().min(0.8).max(2),
  modelNoticeDismissed: z.boolean(),
  /** Replies to voice messages are not read aloud. */
  voiceMuted: z.boolean(),
  /** Hale keeps running when its main window is closed. */
  keepInTray: z.boolean(),
  /** Notifications may name a symptom, a medicine or a plan. */
  notificationDetails: z.boolean(),
});
export type Settings = z.infer<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  textScale: 1,
  modelNoticeDismissed: false,
  voiceMuted: false,
  keepInTray: true,
  notificationDetails: false,
};
