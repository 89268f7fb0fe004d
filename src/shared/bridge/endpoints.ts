import { z } from 'zod';
import { Endpoint, EndpointAddress, EndpointChoice, EndpointStatus } from '../endpoints.ts';
import { Nothing, call } from './call.ts';

export const endpoint = {
  status: call(Nothing, EndpointStatus),
  choose: call(EndpointChoice, Nothing),
  remove: call(Nothing, Nothing),
  modelNames: call(EndpointAddress, z.array(z.string())),
  test: call(Endpoint, Nothing),
};
