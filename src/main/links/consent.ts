import type { WearableService, ConsentAnswer } from '#shared/wearables.ts';
import type { ApiClient } from '../api-client.ts';
import { watchSyncs } from '../sync-news.ts';

/** Every way back from the browser ends here. The server checks the state, and starts on the history. */
export function finishConsent(api: ApiClient, service: WearableService, answer: ConsentAnswer) {
  return api.send('POST', `/api/v1/${service}/complete-oauth`, answer).finally(() => watchSyncs(api));
}
