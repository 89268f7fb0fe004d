import { ChatPage } from '#renderer/features/chat/chat-page.tsx';
import { ChatPane } from '#renderer/features/chat/chat-pane.tsx';
import { FloatingChat } from '#renderer/features/chat/floating-chat.tsx';
import { HealthSummary } from '#renderer/features/health/health-summary.tsx';
import { ModelSetup } from '#renderer/features/models/model-setup.tsx';

/** The workspace's right pane. It stays mounted while closed. */
export const ChatPaneSlot = ({ onClose }: { onClose: () => void }) => (
  <ChatPane ModelSetup={ModelSetup} onClose={onClose} />
);

export const FloatingChatSlot = () => <FloatingChat ModelSetup={ModelSetup} HealthSummary={HealthSummary} />;

export const ChatPageSlot = () => <ChatPage ModelSetup={ModelSetup} />;
