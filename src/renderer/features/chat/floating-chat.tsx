import { HeartPulse, MessageCircle, X } from 'lucide-react';
import { useRef, useState, useSyncExternalStore, type ComponentType } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import { flushSync } from 'react-dom';
import { useLocation } from 'react-router-dom';
import { Button, IconButton } from '#renderer/components/button.tsx';
import { useSelection } from '#renderer/lib/workspace.tsx';
import type { ChatSurfaceProps } from './chat-controls.ts';
import { ChatHeader } from './chat-header.tsx';
import { Conversation } from './conversation.tsx';
import styles from './surfaces.module.css';
import { useStandaloneSteering } from './use-steering.ts';
import { Welcome } from './welcome.tsx';

const TITLE = 'Health Assistant';
const smallScreen = matchMedia('(width < 640px)');

function onScreenChange(listener: () => void) {
  smallScreen.addEventListener('change', listener);
  return () => smallScreen.removeEventListener('change', listener);
}

interface FloatingChatProps extends ChatSurfaceProps {
  HealthSummary: ComponentType;
}

export function FloatingChat(props: FloatingChatProps) {
  const [isOpen, setOpen] = useState(false);
  const isSmall = useSyncExternalStore(onScreenChange, () => smallScreen.matches);
  const opener = useRef<HTMLButtonElement>(null);
  useStandaloneSteering();
  const close = () => {
    flushSync(() => setOpen(false));
    opener.current?.focus();
  };

  // On a small screen the panel would hide the page that a link in it leads to.
  const { key } = useLocation();
  const selection = useSelection();
  const [seenKey, setSeenKey] = useState(key);
  if (seenKey !== key) {
    setSeenKey(key);
    if (isSmall && !selection) setOpen(false);
  }

  if (!isOpen) {
    return (
      <Button
        ref={opener}
        variant="primary"
        icon={MessageCircle}
        className={styles.opener}
        onPress={() => setOpen(true)}
      >
        Open chat
      </Button>
    );
  }
  const panels = <Panels {...props} onClose={close} />;
  if (isSmall) {
    return (
      <ModalOverlay isOpen isDismissable onOpenChange={close} className={styles.backdrop}>
        <Modal className={styles.sheet}>
          <Dialog aria-label={TITLE} className={styles.panels}>
            {panels}
          </Dialog>
        </Modal>
      </ModalOverlay>
    );
  }
  return (
    <div className={styles.floating} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <div role="dialog" aria-label={TITLE} className={styles.panels}>
        {panels}
      </div>
    </div>
  );
}

function Panels({ HealthSummary, onClose, ...setups }: FloatingChatProps & { onClose: () => void }) {
  const [showsProfile, setShowsProfile] = useState(false);
  return (
    <>
      <ChatHeader title={TITLE}>
        <Button
          size="small"
          icon={HeartPulse}
          aria-expanded={showsProfile}
          className={styles.profileToggle}
          onPress={() => setShowsProfile(!showsProfile)}
        >
          Health profile
        </Button>
        <IconButton icon={X} label="Close chat" size="small" onPress={onClose} />
      </ChatHeader>
      {showsProfile && (
        <div className={styles.profile}>
          <HealthSummary />
        </div>
      )}
      <div className={styles.chat}>
        <Conversation
          {...setups}
          empty={<Welcome title="Start a conversation with your health assistant" />}
          placeholder="Type a message..."
          failureText="Failed to send message"
          autoFocus
        />
      </div>
    </>
  );
}
