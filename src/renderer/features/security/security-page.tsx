import { useQuery } from '@tanstack/react-query';
import { Page } from '#renderer/components/page.tsx';
import { QueryState } from '#renderer/components/query-state.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { useServer } from '#renderer/lib/server.ts';
import { FactorSection } from './factor-section.tsx';
import { PasswordSection } from './password-section.tsx';
import { RecoveryKeySection } from './recovery-key.tsx';

export function SecurityPage() {
  const query = useQuery({ queryKey: ['security', 'overview'], queryFn: () => hale.security.overview() });
  const server = useServer();
  return (
    <Page
      title="Security"
      lead={server ? `How you sign in to ${server.host}.` : 'How you sign in, and how you get back in.'}
    >
      <QueryState query={query} errorTitle="Failed to load your security settings">
        {({ factors, hasPassword }) => (
          <>
            {!server && <RecoveryKeySection />}
            <FactorSection factors={factors} />
            <PasswordSection hasPassword={hasPassword} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
