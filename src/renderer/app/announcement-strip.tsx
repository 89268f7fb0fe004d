import { Button } from '#renderer/components/button.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import styles from '#renderer/features/auth/strip.module.css';
import { dismissAnnouncement, useAnnouncement } from '#renderer/lib/announcement.ts';

export function AnnouncementStrip() {
  const text = useAnnouncement();
  if (!text) return null;
  const dismiss = (
    <Button size="small" onPress={dismissAnnouncement}>
      Dismiss
    </Button>
  );
  return (
    <Notice kind="success" className={styles.strip} action={dismiss}>
      {text}
    </Notice>
  );
}
