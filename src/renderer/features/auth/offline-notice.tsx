import { useMutation } from '@tanstack/react-query';
import { Button } from '#renderer/components/button.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { useServer } from '#renderer/lib/server.ts';
import styles from './strip.module.css';

/** A strip for as long as the server is out of reach. The safety rules run there, so it says what that means. */
export function OfflineNotice() {
  const retry = useMutation({ mutationFn: () => hale.auth.retry() });
  if (!useServer()?.isOffline) return null;
  return (
    <Notice
      kind="warning"
      className={styles.strip}
      action={
        <Button size="small" isPending={retry.isPending} onPress={() => retry.mutate()}>
          Try now
        </Button>
      }
    >
      <strong>Offline.</strong> Hale will reconnect by itself. Until then it cannot save, or check messages
      for warning signs. In an emergency, call 911.
    </Notice>
  );
}
