import { Outlet, useLocation } from 'react-router-dom';
import { DialogsProvider } from '#renderer/components/dialogs.tsx';
import { ErrorBoundary } from '#renderer/components/error-boundary.tsx';
import { KeychainReminder } from '#renderer/features/auth/keychain-notice.tsx';
import { OfflineNotice } from '#renderer/features/auth/offline-notice.tsx';
import { useTextScale } from '#renderer/features/settings/use-text-scale.ts';
import { useAuthState } from '#renderer/lib/account.ts';
import { WorkspaceProvider } from '#renderer/lib/workspace.tsx';
import { AlphaBanner } from './alpha-banner.tsx';
import { AnnouncementStrip } from './announcement-strip.tsx';
import { FloatingChatSlot } from './chat-slots.tsx';
import styles from './root-layout.module.css';
import { TopBar } from './top-bar.tsx';

const hasOwnChat = (pathname: string) => /^\/(main|chat\/?$)/.test(pathname);

export function RootLayout() {
  const auth = useAuthState();
  const { pathname } = useLocation();
  const userId = auth.status === 'signed-in' ? auth.user.id : undefined;
  useTextScale();

  // The key drops every draft and open dialog when the person changes.
  return (
    <DialogsProvider key={userId}>
      <WorkspaceProvider>
        <div className={styles.window}>
          <header className={styles.header}>
            <AlphaBanner />
            {userId && <TopBar />}
            {userId && <KeychainReminder />}
            <OfflineNotice />
            <AnnouncementStrip />
          </header>
          <div className={styles.body}>
            <ErrorBoundary resetKey={pathname}>
              <Outlet />
            </ErrorBoundary>
          </div>
          {userId && !hasOwnChat(pathname) && (
            <ErrorBoundary resetKey={pathname}>
              <FloatingChatSlot />
            </ErrorBoundary>
          )}
        </div>
      </WorkspaceProvider>
    </DialogsProvider>
  );
}
