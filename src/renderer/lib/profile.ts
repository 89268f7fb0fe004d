import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ProfilePatch } from '#shared/profile.ts';
import { useAccount } from './account.ts';
import { hale } from './hale.ts';

/** Its data is null until a profile has been saved. */
export const useProfile = () => useQuery({ queryKey: ['profile'], queryFn: () => hale.profile.get() });

/** Send only the fields that changed, so that saves from two places cannot undo each other. */
export function useUpdateProfile() {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (patch: ProfilePatch) => hale.profile.update(patch),
    onSuccess: (profile) => queryClient.setQueryData(['profile'], profile),
  });
}

/** The nickname, else the e-mail address up to the at-sign, else "there". */
export function useGreetingName(): string {
  const { email } = useAccount();
  const { data: profile } = useProfile();
  return profile?.preferences.nickname?.trim() || email.split('@')[0] || 'there';
}

/** The person's choice of units, for `formatMetric` and `displayUnit`. */
export const useUnits = () => useProfile().data?.preferences.units;
