import { z } from 'zod';
import type { Handlers } from '#shared/bridge/contract.ts';
import { Memory } from '#shared/memories.ts';
import { changing } from '../bridge/broadcast.ts';
import type { Services } from '../services.ts';

export const memoryHandlers = ({ api }: Services): Handlers['memories'] => ({
  list: () => api.json('GET', '/api/v1/memories', z.array(Memory)),
  remove: changing(['memories'], ({ id }) => api.send('DELETE', `/api/v1/memories/${id}`)),
});
