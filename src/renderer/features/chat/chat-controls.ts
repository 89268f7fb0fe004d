import { createContext, use, type ComponentType } from 'react';

export interface ChatSurfaceProps {
  /** Offers to set up a model, and shows nothing once one is ready. */
  ModelSetup: ComponentType<{ ignoreDismissal?: boolean }>;
  /** The same for the speech model, shown when the microphone is pressed without one. */
  SpeechSetup: ComponentType<{ onClose: () => void }>;
}

/** What a message can do to the conversation around it. */
interface ChatControls extends ChatSurfaceProps {
  isBusy: boolean;
  send: (text: string) => void;
  speak: (audio: ArrayBuffer) => void;
  retry: (turnId: string) => void;
}

export const ChatControlsContext = createContext<ChatControls | null>(null);

export function useChatControls(): ChatControls {
  const controls = use(ChatControlsContext);
  if (!controls) throw new Error('useChatControls must be used within a Conversation');
  return controls;
}
