import { useState } from 'react';
import { FactorChallenge } from '#renderer/components/factor-challenge.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { Select } from '#renderer/components/select.tsx';
import type { Factor } from '#shared/security.ts';
import { useSignOut } from './account-actions.ts';
import styles from './auth.module.css';
import { LinkButton } from './link-button.tsx';
import { RecoveryKeyPage } from './recovery-key-page.tsx';
import { WelcomeLayout } from './welcome-layout.tsx';

/** Stands in for every page, in every window, until main announces the session. */
export function ChallengePage({ email, factors }: { email: string; factors: Factor[] }) {
  const [chosenId, choose] = useState<string>();
  const [isLost, setLost] = useState(false);
  const signOut = useSignOut();
  const factor = factors.find(({ id }) => id === chosenId) ?? factors[0];
  if (isLost) return <RecoveryKeyPage email={email} onBack={() => setLost(false)} />;

  return (
    <WelcomeLayout title="Enter your code" lead={`One more step to sign in as ${email}.`}>
      {factor && factors.length > 1 && (
        <Select
          label="Second factor"
          options={factors.map(({ id, name }) => ({ value: id, label: name }))}
          value={factor.id}
          onChange={choose}
        />
      )}
      {factor ? (
        <FactorChallenge key={factor.id} factor={factor} />
      ) : (
        <Notice kind="warning">This account uses a kind of second factor that Hale cannot check.</Notice>
      )}
      <div className={styles.footer}>
        <LinkButton onPress={() => setLost(true)}>Use a recovery key</LinkButton>
        <LinkButton isPending={signOut.isPending} onPress={() => signOut.mutate()}>
          Cancel sign-in
        </LinkButton>
      </div>
    </WelcomeLayout>
  );
}
