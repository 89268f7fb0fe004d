import { z } from 'zod';
import type { Handlers } from '#shared/bridge/contract.ts';
import { RefreshResult, WearableService } from '#shared/wearables.ts';
import { changing } from '../bridge/broadcast.ts';
import type { Services } from '../services.ts';
import { openExternally } from '../window/security.ts';

export const wearableHandlers = ({ api }: Services): Handlers['wearables'] => ({
  connected: () =>
    api.store(
      z.array(z.object({ provider: WearableService }).transform(({ provider }) => provider)),
      (db, userId) => db.from('service_connections').select('provider').eq('user_id', userId),
    ),

  async connect({ service }) {
    const { redirect_url } = await api.json(
      'GET',
      `/api/v1/${service}/initiate-oauth`,
      z.object({ redirect_url: z.url() }),
    );
    await openExternally(redirect_url);
  },

  disconnect: changing(['wearables', 'home'], ({ service }) =>
    api.send('POST', `/api/v1/${service}/disconnect`),
  ),

  refresh: changing(['wearables', 'plans', 'health', 'flags'], async () =>
    api.json('POST', '/api/v1/ma/refresh', RefreshResult, { subject_id: await api.userId() }),
  ),
});
