import { Button } from '#renderer/components/button.tsx';
import { Markdown } from '#renderer/components/markdown.tsx';
import { ModalActions } from '#renderer/components/modal.tsx';
import { Notice } from '#renderer/components/notice.tsx';

export function FailureNotice({ title, error }: { title: string; error: Error | null }) {
  return (
    error && (
      <Notice kind="error" title={title}>
        <Markdown>{error.message}</Markdown>
      </Notice>
    )
  );
}

interface SaveControlsProps {
  saving: { isPending: boolean; error: Error | null };
  failure: string;
  label?: string;
  onCancel: () => void;
}

/** The end of an editor's form. After a failure the form stays, with what was typed. */
export function SaveControls({ saving, failure, label = 'Save', onCancel }: SaveControlsProps) {
  return (
    <>
      <FailureNotice title={failure} error={saving.error} />
      <ModalActions>
        <Button onPress={onCancel}>Cancel</Button>
        <Button type="submit" variant="primary" isPending={saving.isPending}>
          {label}
        </Button>
      </ModalActions>
    </>
  );
}
