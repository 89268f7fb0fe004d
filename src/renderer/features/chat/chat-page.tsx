import type { ChatSurfaceProps } from './chat-controls.ts';
import { Conversation } from './conversation.tsx';
import styles from './surfaces.module.css';
import { WelcomeWithPrompts } from './welcome.tsx';

export function ChatPage(setups: ChatSurfaceProps) {
  return (
    <div className={styles.column}>
      <h1 className={styles.unseen}>Chat</h1>
      <Conversation {...setups} empty={<WelcomeWithPrompts />} autoFocus />
    </div>
  );
}
