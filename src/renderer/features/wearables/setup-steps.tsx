import { useMutation } from '@tanstack/react-query';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#renderer/components/button.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { type OwnAppService, REDIRECT_URIS } from '#shared/wearables.ts';
import styles from './setup.module.css';

const Site = ({ href, children }: { href: string; children: ReactNode }) => (
  <a href={href} target="_blank" rel="noreferrer">
    {children}
  </a>
);

function RedirectUri({ service }: { service: OwnAppService }) {
  const copy = useMutation({ mutationFn: () => hale.wearables.copyRedirectUri({ service }) });
  return (
    <span className={styles.copyable}>
      <code>{REDIRECT_URIS[service]}</code>
      <Button size="small" variant="ghost" icon={copy.isSuccess ? Check : Copy} onPress={() => copy.mutate()}>
        {copy.isSuccess ? 'Copied' : 'Copy'}
      </Button>
    </span>
  );
}

export const FitbitSteps = () => (
  <ol className={styles.steps}>
    <li>
      Fitbit is part of Google. In the{' '}
      <Site href="https://console.cloud.google.com/">Google Cloud console</Site>, create a project and enable
      the <strong>Google Health API</strong>.
    </li>
    <li>
      Set up its consent screen. Add yourself as a test user, and add the read-only Google Health scopes for{' '}
      <strong>activity and fitness</strong>, <strong>health metrics</strong> and <strong>sleep</strong>.
    </li>
    <li>
      Change its status to <strong>In production</strong>, or Google ends the connection every 7 days. It
      needs no review, though Google will warn that your app is unverified.
    </li>
    <li>
      Create an OAuth client of the type <strong>Desktop app</strong>, and paste its ID and secret below.
    </li>
  </ol>
);

export const ExistSteps = ({ wantsToken }: { wantsToken: boolean }) => (
  <ol className={styles.steps}>
    <li>
      On <Site href="https://exist.io/account/apps/">Exist’s apps page</Site>, add a developer client of the
      type <strong>Confidential</strong>.
    </li>
    <li>
      Give it this redirect URI: <RedirectUri service="exist" />
    </li>
    <li>
      Open the new client’s page, and paste its{' '}
      <strong>{wantsToken ? 'access token' : 'ID and secret'}</strong> below.
    </li>
  </ol>
);

export const WhoopSteps = () => (
  <ol className={styles.steps}>
    <li>
      Sign in to <Site href="https://developer-dashboard.whoop.com/">WHOOP’s developer dashboard</Site>, and
      create a team and an app. Read{' '}
      <Site href="https://developer.whoop.com/api-terms-of-use">its terms</Site>: they may limit how long the
      data may be kept.
    </li>
    <li>
      Choose the scopes for <strong>recovery</strong>, <strong>cycles</strong>, <strong>sleep</strong> and{' '}
      <strong>workout</strong>.
    </li>
    <li>
      Give it this redirect URL: <RedirectUri service="whoop" />
    </li>
    <li>Save the app, and paste its ID and secret below.</li>
  </ol>
);
