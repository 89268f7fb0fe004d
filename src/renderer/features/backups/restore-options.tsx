import { useIsMutating, useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { useState } from 'react';
import { Button } from '#renderer/components/button.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { useAuthState } from '#renderer/lib/account.ts';
import { formatDateTime } from '#renderer/lib/format-date.ts';
import { hale } from '#renderer/lib/hale.ts';
import type { DamagedPart } from '#shared/backups.ts';
import { LocalRestoreModal } from './local-restore-modal.tsx';
import { RestoreFileButton } from './restore-file-button.tsx';
import { RestoreModal } from './restore-modal.tsx';

function Offer() {
  // Any attempt to sign in, retry or restore may find damage, so the offer is read again after each.
  const enabled = useIsMutating() === 0;
  const offer = useQuery({
    queryKey: ['backups', 'offer'],
    queryFn: () => hale.backups.offer(),
    enabled,
  }).data;
  const [mending, mend] = useState<DamagedPart>();
  if (!offer) return null;

  const close = () => mend(undefined);
  const button = (label: string) => (
    <Button variant="primary" size="small" onPress={() => mend(offer.damaged)}>
      {label}
    </Button>
  );
  if (offer.damaged === 'vault') {
    return (
      <>
        <Notice title="Hale has a backup of your data" action={button('Restore a backup')}>
          The latest is from {formatDateTime(offer.backups[0]?.created_at ?? '')}.
        </Notice>
        {mending === 'vault' && <LocalRestoreModal backups={offer.backups} onClose={close} />}
      </>
    );
  }
  return (
    <>
      <Notice title="Hale has a copy of the key file" action={button('Repair the key file')}>
        Repairing it loses none of your data.
      </Notice>
      {mending === 'keys' && (
        <RestoreModal
          title="Repair the key file"
          action="Repair"
          passwordHint="The one you sign in with today."
          outcome="The key file was repaired. Your data is as you left it."
          restore={hale.backups.repairKeys}
          onClose={close}
        >
          <p>Hale puts its copy in place of the damaged file, and then signs you in.</p>
        </RestoreModal>
      )}
    </>
  );
}

/** The ways back for someone who is not signed in: a local backup after damage, or a file at any time. */
export function RestoreOptions() {
  if (useAuthState().server) return null;
  return (
    <>
      <Offer />
      <RestoreFileButton variant="ghost" size="small" icon={History} />
    </>
  );
}
