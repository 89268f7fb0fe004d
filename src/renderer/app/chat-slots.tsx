import type { ComponentType } from 'react';

interface ChatSlots {
  /** The workspace's right pane. It is given the pane's full height, and stays mounted while closed. */
  Pane?: ComponentType<{ onClose: () => void }>;
  /** The widget outside the workspace. */
  Floating?: ComponentType;
  /** The page at /chat, with the window's full height. */
  Page?: ComponentType;
}

/** The chat's three mounts, composed with the features they show. */
export const chatSlots: ChatSlots = {};
