import { MessageCircle } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'react-router-dom';
import { Button } from '#renderer/components/button.tsx';
import { ErrorBoundary } from '#renderer/components/error-boundary.tsx';
import { useSelection } from '#renderer/lib/workspace.tsx';
import { ChatPaneSlot } from './chat-slots.tsx';
import { ContentPane } from './content-pane.tsx';
import styles from './workspace-layout.module.css';

/** `beside` and `front` look alike in a wide window. A narrow one shows the chat only when it is in `front`. */
type ChatPlace = 'beside' | 'front' | 'closed';

export function WorkspaceLayout() {
  const [chat, setChat] = useState<ChatPlace>('beside');
  const chatPane = useRef<HTMLElement>(null);
  const openButton = useRef<HTMLButtonElement>(null);

  // Following a link reveals its page. A reply that selects an object must not cover its own advice.
  const location = useLocation();
  const selection = useSelection();
  const [seenKey, setSeenKey] = useState(location.key);
  if (seenKey !== location.key) {
    setSeenKey(location.key);
    if (chat === 'front' && !selection) setChat('beside');
  }

  // React would replay a needless update over the page that a link in the chat opens.
  const bringToFront = () => {
    if (chat !== 'front') setChat('front');
  };
  const open = () => {
    flushSync(() => setChat('front'));
    chatPane.current?.querySelector('textarea')?.focus();
  };
  const close = () => {
    flushSync(() => setChat('closed'));
    openButton.current?.focus();
  };

  return (
    <div className={styles.frame}>
      <div className={styles.workspace} data-chat={chat}>
        <div className={styles.content}>
          <ContentPane />
        </div>
        <aside ref={chatPane} aria-label="Chat" className={styles.chat} onFocus={bringToFront}>
          <ErrorBoundary resetKey={location.pathname}>
            <ChatPaneSlot onClose={close} />
          </ErrorBoundary>
        </aside>
        <Button
          ref={openButton}
          variant="primary"
          icon={MessageCircle}
          className={styles.open}
          onPress={open}
        >
          Open chat
        </Button>
      </div>
    </div>
  );
}
