import { useState, type ComponentProps } from 'react';
import { Button } from '#renderer/components/button.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { useAuthState } from '#renderer/lib/account.ts';
import styles from './strip.module.css';

/** Nothing, unless the system's keychain is missing or locked. */
export function KeychainNotice(props: Pick<ComponentProps<typeof Notice>, 'action' | 'className'>) {
  if (useAuthState().keychain === 'available') return null;
  return (
    <Notice {...props}>
      No keychain is available on this computer, so Hale will ask for your password at each start.
    </Notice>
  );
}

/** The same notice as a strip under the top bar, until it is dismissed. */
export function KeychainReminder() {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <KeychainNotice
      className={styles.strip}
      action={
        <Button size="small" onPress={() => setDismissed(true)}>
          Got it
        </Button>
      }
    />
  );
}
