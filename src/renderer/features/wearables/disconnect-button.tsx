import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Button } from '#renderer/components/button.tsx';
import { Checkbox } from '#renderer/components/checkbox.tsx';
import { useDialogs } from '#renderer/components/dialogs.tsx';
import { Modal, ModalActions } from '#renderer/components/modal.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { PROVIDER_LABELS } from '#shared/sources.ts';
import type { Connection } from '#shared/wearables.ts';

type Target = Pick<Connection, 'service' | 'is_basic'>;

export function DisconnectButton({ service, is_basic }: Target) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button
        size="small"
        variant="ghost"
        aria-label={`Disconnect ${PROVIDER_LABELS[service]}`}
        onPress={() => setAsking(true)}
      >
        Disconnect
      </Button>
      {isAsking && <DisconnectModal service={service} is_basic={is_basic} onClose={() => setAsking(false)} />}
    </>
  );
}

function DisconnectModal({ service, is_basic, onClose }: Target & { onClose: () => void }) {
  const name = PROVIDER_LABELS[service];
  const { alert } = useDialogs();
  const [deleteData, setDeleteData] = useState(false);
  const disconnect = useMutation({
    mutationFn: () => hale.wearables.disconnect({ service, deleteData }),
    // Not a notice: this dialog goes with the connection, which may have ended before the failure.
    onError: ({ message }) => void alert(message, { title: 'Could not finish disconnecting' }),
    onSuccess({ revoked }) {
      onClose();
      if (revoked) return;
      void alert(
        `Hale has erased its access, but ${name} may still list it. You can remove it among the apps in your ${name} account.`,
        { title: `${name} is disconnected` },
      );
    },
  });

  return (
    <Modal title={`Disconnect ${name}?`} onClose={onClose}>
      <p>Hale will stop syncing and give up its access. Nothing is deleted from your {name} account.</p>
      {service === 'whoop' && (
        <Notice>WHOOP’s developer terms may require you to delete synced data when access ends.</Notice>
      )}
      {!is_basic && (
        <Checkbox isSelected={deleteData} onChange={setDeleteData}>
          Also delete all {name} data from Hale, imported files included. This cannot be undone.
        </Checkbox>
      )}
      <ModalActions>
        <Button onPress={onClose}>Cancel</Button>
        <Button
          variant={deleteData ? 'danger' : 'primary'}
          isPending={disconnect.isPending}
          onPress={() => disconnect.mutate()}
        >
          {deleteData ? 'Disconnect and delete' : 'Disconnect'}
        </Button>
      </ModalActions>
    </Modal>
  );
}
