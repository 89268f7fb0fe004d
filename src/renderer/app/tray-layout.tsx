import { CircleAlert, ListChecks, LockKeyhole } from 'lucide-react';
import { DialogsProvider } from '#renderer/components/dialogs.tsx';
import { ErrorBoundary } from '#renderer/components/error-boundary.tsx';
import { QueryState } from '#renderer/components/query-state.tsx';
import { Spinner } from '#renderer/components/spinner.tsx';
import { CompactChallenge } from '#renderer/features/auth/challenge-page.tsx';
import { OfflineNotice } from '#renderer/features/auth/offline-notice.tsx';
import { useOnboarding } from '#renderer/features/onboarding/use-onboarding.ts';
import { useTextScale } from '#renderer/features/settings/use-text-scale.ts';
import { Invitation, TrayFrame } from '#renderer/features/tray/tray-frame.tsx';
import { useAuthState } from '#renderer/lib/account.ts';
import { WorkspaceProvider } from '#renderer/lib/workspace.tsx';
import { AlphaBanner } from './alpha-banner.tsx';
import { ChatPageSlot } from './chat-slots.tsx';
import { RedFlagSign } from './top-bar.tsx';

/** All that the tray window shows. */
export function TrayLayout() {
  const auth = useAuthState();
  const userId = auth.status === 'signed-in' ? auth.user.id : undefined;
  useTextScale();

  return (
    <TrayFrame
      banner={
        <>
          <AlphaBanner />
          <OfflineNotice />
        </>
      }
      sign={userId && <RedFlagSign />}
    >
      <ErrorBoundary key={userId}>
        <DialogsProvider>
          <WorkspaceProvider>{userId ? <ChatOnceOnboarded /> : <WithoutSession />}</WorkspaceProvider>
        </DialogsProvider>
      </ErrorBoundary>
    </TrayFrame>
  );
}

function WithoutSession() {
  const auth = useAuthState();
  if (auth.status === 'loading') return <Spinner />;
  if (auth.status === 'second-factor') return <CompactChallenge email={auth.email} factors={auth.factors} />;
  return auth.status === 'unavailable' ? (
    <Invitation icon={CircleAlert} title="Your data could not be opened" action="Open Hale">
      {auth.message}
    </Invitation>
  ) : (
    <Invitation icon={LockKeyhole} title="Sign in to chat" action="Sign In">
      Your conversation stays locked until you do.
    </Invitation>
  );
}

function ChatOnceOnboarded() {
  const query = useOnboarding();
  if (!query.data) return <QueryState query={query}>{() => null}</QueryState>;
  return query.data.active ? (
    <Invitation icon={ListChecks} title="Finish setting up" action="Continue Setup">
      A few short steps come before your first chat.
    </Invitation>
  ) : (
    <ChatPageSlot />
  );
}
