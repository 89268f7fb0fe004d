import { z } from 'zod';
import type { Handlers } from '#shared/bridge/contract.ts';
import { EndpointStatus } from '#shared/endpoints.ts';
import { changing } from '../bridge/broadcast.ts';
import type { Services } from '../services.ts';

const ENDPOINT = '/api/v1/models/endpoint';

export const endpointHandlers = ({ api }: Services): Handlers['endpoint'] => ({
  status: () => api.json('GET', ENDPOINT, EndpointStatus),
  choose: changing(['models'], (choice) => api.send('PUT', ENDPOINT, choice)),
  remove: changing(['models'], () => api.send('DELETE', ENDPOINT)),
  modelNames: (address) => api.json('POST', `${ENDPOINT}/names`, z.array(z.string()), address),
  test: (endpoint) => api.send('POST', `${ENDPOINT}/test`, endpoint),
});
