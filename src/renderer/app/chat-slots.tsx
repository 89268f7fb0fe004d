import type { ComponentType } from 'react';
import { ChatPage } from '#renderer/features/chat/chat-page.tsx';
import { ChatPane } from '#renderer/features/chat/chat-pane.tsx';
import { FloatingChat } from '#renderer/features/chat/floating-chat.tsx';
import { HealthSummary } from '#renderer/features/health/health-summary.tsx';
import { ModelSetup } from '#renderer/features/models/model-setup.tsx';

interface ChatSlots {
  /** The workspace's right pane. It is given the pane's full height, and stays mounted while closed. */
  Pane?: ComponentType<{ onClose: () => void }>;
  /** The widget outside the workspace. */
  Floating?: ComponentType;
  /** The page at /chat, with the window's full height. */
  Page?: ComponentType;
}

/** The chat's three mounts, composed with the features they show. */
export const chatSlots: ChatSlots = {
  Pane: ({ onClose }) => <ChatPane ModelSetup={ModelSetup} onClose={onClose} />,
  Floating: () => <FloatingChat ModelSetup={ModelSetup} HealthSummary={HealthSummary} />,
  Page: () => <ChatPage ModelSetup={ModelSetup} />,
};
