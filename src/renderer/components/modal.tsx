import type { ReactNode } from 'react';
import { Dialog, Heading, Modal as AriaModal, ModalOverlay } from 'react-aria-components';
import { classNames } from '#renderer/lib/class-names.ts';
import { useUnsavedEdits } from '#renderer/lib/unsaved-edits.ts';
import styles from './modal.module.css';

interface ModalProps {
  title: string;
  /** Called on Escape. A click outside does not close it, so that typed text is not lost by accident. */
  onClose: () => void;
  size?: 'medium' | 'large';
  role?: 'dialog' | 'alertdialog';
  'aria-describedby'?: string;
  children: ReactNode;
}

/** Open for as long as it is rendered. End its content with `ModalActions`. */
export function Modal({ title, onClose, size, children, ...dialog }: ModalProps) {
  // A reply may arrive after a dialog was opened, and moving the page would close it.
  useUnsavedEdits(true);
  return (
    <ModalOverlay isOpen onOpenChange={onClose} className={styles.backdrop}>
      <AriaModal className={classNames(styles.modal, size === 'large' && styles.large)}>
        <Dialog {...dialog} className={styles.dialog}>
          <Heading slot="title" level={2}>
            {title}
          </Heading>
          {children}
        </Dialog>
      </AriaModal>
    </ModalOverlay>
  );
}

export function ModalActions({ children }: { children: ReactNode }) {
  return <div className={styles.actions}>{children}</div>;
}
