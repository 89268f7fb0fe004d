import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { hale } from '#renderer/lib/hale.ts';
import type { DesktopStatus } from '#shared/desktop.ts';

const queryKey = ['desktop'];

export const useDesktopStatus = () => useQuery({ queryKey, queryFn: () => hale.desktop.status() });

export function useChangeDesktop<Input>(change: (input: Input) => Promise<DesktopStatus>) {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (input: Input) => change(input),
    onSuccess: (status) => queryClient.setQueryData(queryKey, status),
  });
}
