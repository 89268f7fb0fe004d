import { z } from 'zod';
import type { Handlers } from '#shared/bridge/contract.ts';
import { accountNotes } from '../local-store.ts';
import type { Services } from '../services.ts';

export const authHandlers = ({ api, session, local }: Services): Handlers['auth'] => ({
  state: () => Promise.resolve(session.state),
  signUp: (credentials) => session.signUp(credentials),
  signIn: (credentials) => session.signIn(credentials),
  signOut: () => session.signOut(),
  retry: () => session.reopen(),

  async redeemRecoveryKey({ key, ...credentials }) {
    await session.client.request('POST', '/recovery-key/redeem', { body: { key, ...credentials } });
    await session.signIn(credentials);
  },

  async deleteAccount() {
    const userId = await api.userId();
    const answer = await api.json(
      'DELETE',
      `/api/v1/users/${userId}`,
      z.object({ deleted_count: z.number() }),
    );
    accountNotes(local, userId).forget();
    await session.signOut();
    return answer;
  },
});
