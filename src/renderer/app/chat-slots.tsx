import { ChatPage } from '#renderer/features/chat/chat-page.tsx';
import { ChatPane } from '#renderer/features/chat/chat-pane.tsx';
import { FloatingChat } from '#renderer/features/chat/floating-chat.tsx';
import { HealthSummary } from '#renderer/features/health/health-summary.tsx';
import { ModelSetup } from '#renderer/features/models/model-setup.tsx';
import { SpeechModel } from '#renderer/features/models/speech-model.tsx';

const SETUPS = { ModelSetup, SpeechSetup: SpeechModel };

/** The workspace's right pane. It stays mounted while closed. */
export const ChatPaneSlot = ({ onClose }: { onClose: () => void }) => (
  <ChatPane {...SETUPS} onClose={onClose} />
);

export const FloatingChatSlot = () => <FloatingChat {...SETUPS} HealthSummary={HealthSummary} />;

export const ChatPageSlot = () => <ChatPage {...SETUPS} />;
