import { Button } from './button.tsx';
import { ModalActions } from './modal.tsx';
import { Notice } from './notice.tsx';

interface SaveActionsProps {
  /** The mutation that the form's submit starts. */
  save: { error: Error | null; isPending: boolean };
  /** Heads the error's own message. */
  failure: string;
  label?: string;
  onCancel: () => void;
}

/** The end of a form in a modal: why the last save failed, then Cancel and Save. */
export function SaveActions({ save, failure, label = 'Save', onCancel }: SaveActionsProps) {
  return (
    <>
      {save.error && (
        <Notice kind="error" title={failure}>
          {save.error.message}
        </Notice>
      )}
      <ModalActions>
        <Button onPress={onCancel}>Cancel</Button>
        <Button type="submit" variant="primary" isPending={save.isPending}>
          {label}
        </Button>
      </ModalActions>
    </>
  );
}
