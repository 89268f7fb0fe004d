import { z } from 'zod';
import {
  Connection,
  Credential,
  Disconnection,
  OAuthClient,
  RefreshResult,
  WearableService,
} from '../wearables.ts';
import { Nothing, call } from './call.ts';

const Service = z.object({ service: WearableService });

/** Secrets go in through these calls, and none comes out. */
export const wearables = {
  connected: call(Nothing, z.array(WearableService)),
  list: call(Nothing, z.array(Connection)),
  /** Opens the consent page in the browser. Without `client`, the one saved last is used. */
  connect: call(Service.extend({ client: OAuthClient.optional() }), Nothing),
  connectExistWithToken: call(z.object({ token: Credential }), Nothing),
  /** For a browser that could not return to Hale: the address at which it stopped. */
  finishConnecting: call(Service.extend({ address: z.string().max(8000) }), Nothing),
  cancelConnecting: call(Service, Nothing),
  copyRedirectUri: call(Service, Nothing),
  /** Starts a sync; `list` tells how it goes. */
  sync: call(Service, Nothing),
  disconnect: call(Service.extend({ deleteData: z.boolean().default(false) }), Disconnection),
  refresh: call(Nothing, RefreshResult),
};
