import { Navigate, Outlet } from 'react-router-dom';
import { Spinner } from '#renderer/components/spinner.tsx';
import { ChallengePage } from '#renderer/features/auth/challenge-page.tsx';
import { NewPasswordPage } from '#renderer/features/auth/new-password-page.tsx';
import { UnavailablePage } from '#renderer/features/auth/unavailable-page.tsx';
import { RestoreOptions } from '#renderer/features/backups/restore-options.tsx';
import { useAuthState } from '#renderer/lib/account.ts';

function AuthGuard({ admits, otherwise }: { admits: 'signed-in' | 'signed-out'; otherwise: string }) {
  const auth = useAuthState();
  if (auth.status === 'loading') return <Spinner />;
  if (auth.status === 'unavailable')
    return <UnavailablePage message={auth.message} restore={<RestoreOptions />} />;
  if (auth.status === 'second-factor') return <ChallengePage email={auth.email} factors={auth.factors} />;
  if (auth.status === 'new-password') return <NewPasswordPage email={auth.email} />;
  return auth.status === admits ? <Outlet /> : <Navigate to={otherwise} replace />;
}

export const RequireSignedIn = () => <AuthGuard admits="signed-in" otherwise="/login" />;
export const RequireSignedOut = () => <AuthGuard admits="signed-out" otherwise="/" />;
