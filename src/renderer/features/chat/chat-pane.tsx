import { X } from 'lucide-react';
import { useEffect } from 'react';
import { IconButton } from '#renderer/components/button.tsx';
import { pathOf } from '#renderer/lib/active-object.ts';
import { useWorkspace } from '#renderer/lib/workspace.tsx';
import type { ChatSurfaceProps } from './chat-controls.ts';
import { ChatHeader } from './chat-header.tsx';
import { Conversation } from './conversation.tsx';
import styles from './surfaces.module.css';
import { useConversationStore } from './use-conversation.ts';
import { WelcomeWithPrompts } from './welcome.tsx';
import { contextNote, objectFor } from './workspace-link.ts';

export function ChatPane({ onClose, ...setups }: ChatSurfaceProps & { onClose: () => void }) {
  const store = useConversationStore();
  const { active, select } = useWorkspace();

  useEffect(
    () =>
      store.onMeta((meta) => {
        const object = objectFor(meta);
        if (object && (!active || pathOf(object) !== pathOf(active))) select(object);
      }),
    [store, active, select],
  );

  return (
    <div className={styles.column}>
      <ChatHeader title="Chat">
        <IconButton icon={X} label="Close chat" size="small" onPress={onClose} />
      </ChatHeader>
      <Conversation {...setups} empty={<WelcomeWithPrompts />} context={contextNote(active)} />
    </div>
  );
}
