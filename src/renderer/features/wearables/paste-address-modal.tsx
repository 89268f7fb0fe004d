import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Form } from '#renderer/components/form.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { SaveActions } from '#renderer/components/save-actions.tsx';
import { TextField } from '#renderer/components/text-field.tsx';
import { hale } from '#renderer/lib/hale.ts';
import type { WearableService } from '#shared/wearables.ts';

export function PasteAddressModal({ service, onClose }: { service: WearableService; onClose: () => void }) {
  const [address, setAddress] = useState('');
  const finish = useMutation({
    mutationFn: () => hale.wearables.finishConnecting({ service, address }),
    onSuccess: onClose,
  });
  return (
    <Modal title="Finish connecting" onClose={onClose}>
      <p>
        If you allowed access and your browser stopped at a page it could not open, copy that page’s address
        and paste it here.
      </p>
      <Form onSubmit={() => finish.mutate()}>
        <TextField label="Address" autoFocus autoComplete="off" value={address} onChange={setAddress} />
        <SaveActions save={finish} failure="Could not connect" label="Finish" onCancel={onClose} />
      </Form>
    </Modal>
  );
}
