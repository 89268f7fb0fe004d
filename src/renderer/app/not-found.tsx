import { Compass } from 'lucide-react';
import { ButtonLink } from '#renderer/components/button.tsx';
import { EmptyState } from '#renderer/components/empty-state.tsx';

export function NotFound() {
  return (
    <EmptyState
      icon={Compass}
      title="Not Found"
      action={
        <ButtonLink variant="primary" to="/main">
          Go to Home
        </ButtonLink>
      }
    >
      There is no page at this address. The link may be old or mistyped.
    </EmptyState>
  );
}
