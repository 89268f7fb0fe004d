import { useQuery } from '@tanstack/react-query';
import { Avatar } from '#renderer/components/avatar.tsx';
import { useAccount } from '#renderer/lib/account.ts';
import { hale } from '#renderer/lib/hale.ts';
import { useProfile } from '#renderer/lib/profile.ts';

export function ProfileAvatar({ size }: { size?: 'large' }) {
  const { email } = useAccount();
  const { data: profile } = useProfile();
  const { data: picture } = useQuery({
    queryKey: ['profile', 'picture'],
    queryFn: () => hale.profile.picture(),
  });
  return <Avatar name={profile?.display_name || email} picture={picture} size={size} />;
}
