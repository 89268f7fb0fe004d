import { Pencil } from 'lucide-react';
import { ButtonLink } from '#renderer/components/button.tsx';
import { Card } from '#renderer/components/card.tsx';
import { Page } from '#renderer/components/page.tsx';
import { QueryState } from '#renderer/components/query-state.tsx';
import { useAccount } from '#renderer/lib/account.ts';
import { formatDate } from '#renderer/lib/format-date.ts';
import { useProfile } from '#renderer/lib/profile.ts';
import { personaById } from '#shared/personas.ts';
import type { Address, Profile } from '#shared/profile.ts';
import { ProfileAvatar } from './profile-avatar.tsx';
import { MAX_ALERTS_LABELS } from './profile-options.ts';
import styles from './profile.module.css';

export function ProfilePage() {
  const edit = (
    <ButtonLink to="/main/profile/edit" icon={Pencil}>
      Edit Profile
    </ButtonLink>
  );
  return (
    <Page title="My Profile" actions={edit}>
      <QueryState query={useProfile()}>{(profile) => <ProfileCard profile={profile} />}</QueryState>
    </Page>
  );
}

const join = (separator: string, ...parts: (string | undefined)[]) => parts.filter(Boolean).join(separator);

function addressLines({ line1, line2, city, state, postal_code, country }: Address = {}) {
  const lines = join('\n', line1, line2, join(', ', city, join(' ', state, postal_code)));
  return lines && join('\n', lines, country);
}

function ProfileCard({ profile }: { profile: Profile | null }) {
  const { email } = useAccount();
  const preferences = profile?.preferences ?? {};
  const details = {
    Nickname: preferences.nickname,
    'Cell Phone Number': preferences.cell_number,
    'Date of Birth': preferences.date_of_birth && formatDate(preferences.date_of_birth),
    Address: addressLines(preferences.address),
    Assistant: personaById(preferences.assistant_persona?.id)?.name,
    'Max Alerts': MAX_ALERTS_LABELS[preferences.max_alerts ?? 'daily'],
  };

  return (
    <Card className={styles.card}>
      <div className={styles.identity}>
        <ProfileAvatar size="large" />
        <div>
          {profile?.display_name && <h2>{profile.display_name}</h2>}
          <p>{email}</p>
        </div>
      </div>
      <dl className={styles.details}>
        {Object.entries(details).map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value || <span className={styles.unset}>Not set</span>}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
