import { QueryClient } from '@tanstack/react-query';
import { authStore, signedInUserId } from './account.ts';
import { hale } from './hale.ts';
import { onReconnect } from './server.ts';

/** A query key starts with its topic, so that main's `changed` events keep it fresh. */
export const queryClient = new QueryClient({
  // The backend is usually on this computer, so being offline must not pause anything.
  defaultOptions: { queries: { networkMode: 'always', retry: false }, mutations: { networkMode: 'always' } },
});

hale.on('changed', (topics) => {
  for (const topic of topics) void queryClient.invalidateQueries({ queryKey: [topic] });
});

onReconnect(() => void queryClient.refetchQueries({ type: 'active', stale: true }));

let cacheOwner = signedInUserId();
authStore.subscribe(() => {
  if (signedInUserId() === cacheOwner) return;
  cacheOwner = signedInUserId();
  queryClient.clear();
});
