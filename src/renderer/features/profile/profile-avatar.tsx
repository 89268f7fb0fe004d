import { Avatar } from '#renderer/components/avatar.tsx';
import { useAccount } from '#renderer/lib/account.ts';
import { useProfile } from '#renderer/lib/profile.ts';

export function ProfileAvatar({ size }: { size?: 'large' }) {
  const { email } = useAccount();
  const { data: profile } = useProfile();
  return <Avatar name={profile?.display_name || email} size={size} />;
}
