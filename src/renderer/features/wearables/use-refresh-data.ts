import { useMutation } from '@tanstack/react-query';
import { useDialogs } from '#renderer/components/dialogs.tsx';
import { hale } from '#renderer/lib/hale.ts';
import type { RefreshResult } from '#shared/wearables.ts';

function outcomeOf({ status, message }: RefreshResult): string {
  if (status === 'success') return 'Data refresh completed successfully!';
  if (status === 'skipped') return message || 'There was nothing to refresh.';
  console.warn('Data refresh ended with an unknown status:', status);
  return 'Data refresh resulted in an unknown status. Please check the console for details.';
}

export function useRefreshData() {
  const { alert } = useDialogs();
  const tell = (message: string) => void alert(message, { title: 'Data refresh' });
  return useMutation({
    mutationFn: () => hale.wearables.refresh(),
    onSuccess: (result) => tell(outcomeOf(result)),
    onError: () => tell('Failed to refresh data. Please try again.'),
  });
}
