import { authStore, signedInUserId, useAuthState } from './account.ts';

/** The server in use. Undefined when the account is kept on this computer. */
export const useServer = () => useAuthState().server;

/** Hears each time that a server is back after being out of reach. Returns the function that ends this. */
export function onReconnect(listener: () => void) {
  const isOffline = () => Boolean(authStore.get().server?.isOffline);
  let wasOffline = isOffline();
  return authStore.subscribe(() => {
    const isBack = wasOffline && !isOffline() && signedInUserId() !== undefined;
    wasOffline = isOffline();
    if (isBack) listener();
  });
}

/** For text that saves itself: tries once more when the server is back, if the same person is still here. */
export function retryOnReconnect(save: () => void) {
  const author = signedInUserId();
  const stop = onReconnect(() => {
    stop();
    if (signedInUserId() === author) save();
  });
}
