import { CloudOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Navigate, Outlet, useMatch, useNavigate } from 'react-router-dom';
import { EmptyState } from '#renderer/components/empty-state.tsx';
import { QueryState } from '#renderer/components/query-state.tsx';
import { useServer } from '#renderer/lib/server.ts';
import { OnboardingStep, type OnboardingStatus } from '#shared/onboarding.ts';
import { StepProgress } from './step-progress.tsx';
import { firstOpenStep, isReachable, stepPath } from './steps.ts';
import { useOnboarding } from './use-onboarding.ts';

const ToOpenStep = ({ status }: { status: OnboardingStatus }) => (
  <Navigate to={stepPath(firstOpenStep(status))} replace />
);

export function RequireOnboarded() {
  const query = useOnboarding();
  const server = useServer();
  if (query.data) return query.data.active ? <ToOpenStep status={query.data} /> : <Outlet />;
  return (
    <main>
      {server?.isOffline ? (
        <EmptyState icon={CloudOff} title="Waiting for the server">
          You are still signed in. Your data is kept at {server.host}, and Hale will open it as soon as it
          can.
        </EmptyState>
      ) : (
        <QueryState query={query}>{() => null}</QueryState>
      )}
    </main>
  );
}

/** Keeps the steps in order, and shows the progress above them. */
export function OnboardingLayout() {
  return <QueryState query={useOnboarding()}>{(status) => <CurrentStep status={status} />}</QueryState>;
}

function CurrentStep({ status }: { status: OnboardingStatus }) {
  const { data: step } = OnboardingStep.safeParse(useMatch('/onboarding/:step')?.params.step);
  const [wasActive] = useState(status.active);

  if (!status.active) return wasActive ? <EnterWorkspace /> : <Navigate to="/chat" replace />;
  if (!step || !isReachable(step, status)) return <ToOpenStep status={status} />;
  return (
    <>
      <StepProgress current={step} status={status} />
      <Outlet />
    </>
  );
}

function EnterWorkspace() {
  const navigate = useNavigate();
  useEffect(() => {
    Promise.resolve(navigate('/main', { replace: true })).catch(() => window.location.assign('/chat'));
  }, [navigate]);
  return null;
}
