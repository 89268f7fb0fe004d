import { useMutation, useQuery } from '@tanstack/react-query';
import { hale } from '#renderer/lib/hale.ts';

const POLL_MS = 400;

/** Polls only while a download runs. */
export const useModelStatus = () =>
  useQuery({
    queryKey: ['models'],
    queryFn: () => hale.models.status(),
    refetchInterval: ({ state }) => (state.data?.offers.some(({ progress }) => progress) ? POLL_MS : false),
  });

type Action = { kind: 'download'; id: string } | { kind: 'cancelDownload' | 'pickFile' };

/** One mutation for all the controls, so that only the latest one's error shows. */
export function useModelActions() {
  const { mutate, error, isPending, variables } = useMutation({
    mutationFn: (action: Action) =>
      action.kind === 'download' ? hale.models.download({ id: action.id }) : hale.models[action.kind](),
  });
  return { run: mutate, error: error?.message, isPicking: isPending && variables.kind === 'pickFile' };
}
export type ModelActions = ReturnType<typeof useModelActions>;
