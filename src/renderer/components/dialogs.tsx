import { createContext, use, useId, useMemo, useState, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { Modal, ModalActions } from './modal.tsx';

interface Wording {
  title?: string;
  confirmLabel?: string;
  cancelLabel?: string;
  /** Paints the confirming button red. */
  destructive?: boolean;
}

interface Dialogs {
  alert: (message: string, wording?: Pick<Wording, 'title'>) => Promise<void>;
  confirm: (message: string, wording?: Wording) => Promise<boolean>;
}

interface Question extends Wording {
  id: string;
  title: string;
  message: string;
  answer: (confirmed: boolean) => void;
}

const DialogsContext = createContext<Dialogs | null>(null);

/** In-app stand-ins for the browser's `alert` and `confirm`. */
export function useDialogs(): Dialogs {
  const dialogs = use(DialogsContext);
  if (!dialogs) throw new Error('useDialogs must be used within a DialogsProvider');
  return dialogs;
}

export function DialogsProvider({ children }: { children: ReactNode }) {
  const [queue, setQueue] = useState<Question[]>([]);

  const dialogs = useMemo<Dialogs>(() => {
    const ask = (question: Omit<Question, 'id' | 'answer'>) =>
      new Promise<boolean>((resolve) => {
        const id = crypto.randomUUID();
        const answer = (confirmed: boolean) => {
          setQueue((waiting) => waiting.filter((other) => other.id !== id));
          resolve(confirmed);
        };
        setQueue((waiting) => [...waiting, { ...question, id, answer }]);
      });
    return {
      alert: async (message, wording) => {
        await ask({ title: 'Notice', ...wording, message });
      },
      confirm: (message, wording) =>
        ask({ title: 'Please confirm', cancelLabel: 'Cancel', ...wording, message }),
    };
  }, []);

  const [current] = queue;
  return (
    <DialogsContext value={dialogs}>
      {children}
      {current && <QuestionDialog key={current.id} {...current} />}
    </DialogsContext>
  );
}

function QuestionDialog({ title, message, confirmLabel = 'OK', cancelLabel, destructive, answer }: Question) {
  const messageId = useId();
  return (
    <Modal role="alertdialog" title={title} aria-describedby={messageId} onClose={() => answer(false)}>
      <p id={messageId}>{message}</p>
      <ModalActions>
        {cancelLabel && (
          <Button autoFocus onPress={() => answer(false)}>
            {cancelLabel}
          </Button>
        )}
        <Button
          autoFocus={!cancelLabel}
          variant={destructive ? 'danger' : 'primary'}
          onPress={() => answer(true)}
        >
          {confirmLabel}
        </Button>
      </ModalActions>
    </Modal>
  );
}
