import { X } from 'lucide-react';
import { Button, IconButton } from '#renderer/components/button.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { useWorkspace } from '#renderer/lib/workspace.tsx';
import type { ChatSurfaceProps } from './chat-controls.ts';
import { ChatHeader } from './chat-header.tsx';
import { Conversation } from './conversation.tsx';
import styles from './surfaces.module.css';
import { useWorkspaceSteering } from './use-steering.ts';
import { WelcomeWithPrompts } from './welcome.tsx';
import { contextNote } from './workspace-link.ts';

export function ChatPane({ onClose, ...setups }: ChatSurfaceProps & { onClose: () => void }) {
  const { active } = useWorkspace();
  const heldMove = useWorkspaceSteering();

  return (
    <div className={styles.column}>
      <ChatHeader title="Chat">
        <IconButton icon={X} label="Close chat" size="small" onPress={onClose} />
      </ChatHeader>
      {heldMove && (
        <Notice
          className={styles.held}
          action={
            <Button size="small" onPress={heldMove}>
              Leave without saving
            </Button>
          }
        >
          Your page stayed open because it has unsaved edits.
        </Notice>
      )}
      <Conversation {...setups} empty={<WelcomeWithPrompts />} context={contextNote(active)} />
    </div>
  );
}
