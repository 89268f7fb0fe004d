import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { type ApiEnv, readOwnBody } from '#server/http/request.ts';
import { HaleError } from '#shared/errors.ts';
import { type RefreshResult, WearableService } from '#shared/wearables.ts';

const SERVICE = `:service{(?:${WearableService.options.join('|')})}`;

export async function refreshData(c: Context<ApiEnv>) {
  await readOwnBody(c, z.object({}));
  const result: RefreshResult = {
    status: 'skipped',
    message: 'There is nothing to refresh: no data source is connected.',
  };
  return c.json(result);
}

export const wearableRoutes = new Hono<ApiEnv>()
  .post('/ma/refresh', refreshData)
  .get(`/${SERVICE}/initiate-oauth`, () => {
    throw new HaleError(
      'conflict',
      'This version of Hale cannot connect to wearable services. You can tell the coach your readings instead.',
    );
  })
  .post(`/${SERVICE}/disconnect`, async (c) => {
    const { store } = c.var;
    const provider = WearableService.parse(c.req.param('service'));
    await store.transaction((db) =>
      db
        .deleteFrom('service_connections')
        .where('user_id', '=', store.userId)
        .where('provider', '=', provider)
        .execute(),
    );
    return c.json({ provider, connected: false });
  });
