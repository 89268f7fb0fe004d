import { Hono } from 'hono';
import type { ApiEnv } from '#server/http/request.ts';
import { listMemories, removeMemory } from './memories.ts';

export const memoryRoutes = new Hono<ApiEnv>()
  .get('/', async (c) => c.json(await c.var.store.transaction((db) => listMemories(db, c.var.store.userId))))
  .delete('/:id', async (c) => {
    await c.var.store.transaction((db) => removeMemory(db, c.var.store.userId, c.req.param('id')));
    return c.body(null, 204);
  });
