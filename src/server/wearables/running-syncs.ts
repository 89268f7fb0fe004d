import type { UserStore } from '#server/storage/storage.ts';
import type { ConnectableService, SyncProgress, WearableService } from '#shared/wearables.ts';
import { PROVIDERS } from './providers/registry.ts';
import { sync } from './sync.ts';

interface Running {
  progress: SyncProgress;
  controller: AbortController;
  outcome: Promise<void>;
  /** Never rejects. */
  ended: Promise<unknown>;
}

const keyOf = ({ userId }: UserStore, service: WearableService) => `${userId}/${service}`;

/** The syncs under way: at most one for each person and service. */
export class RunningSyncs {
  readonly #running = new Map<string, Running>();

  progress(store: UserStore, service: WearableService) {
    return this.#running.get(keyOf(store, service))?.progress;
  }

  /** Starts a sync, or joins the one under way. A caller need not wait: a failure is also kept for the card. */
  start(store: UserStore, service: ConnectableService): Promise<void> {
    const key = keyOf(store, service);
    const running = this.#running.get(key);
    if (running) return running.outcome;

    const provider = PROVIDERS[service];
    const total = provider.feeds.length;
    const progress = { reading: 'data', is_history: false, done: 0, total, records: 0, is_waiting: false };
    const controller = new AbortController();
    const outcome = sync(store, provider, {
      signal: controller.signal,
      report: (news) => void Object.assign(progress, news),
    }).finally(() => this.#running.delete(key));
    this.#running.set(key, { progress, controller, outcome, ended: Promise.allSettled([outcome]) });
    return outcome;
  }

  async ended(store: UserStore, service: WearableService) {
    await this.#running.get(keyOf(store, service))?.ended;
  }

  /** Once this resolves, the sync writes nothing more. */
  stop(store: UserStore, service: WearableService) {
    this.#running.get(keyOf(store, service))?.controller.abort();
    return this.ended(store, service);
  }
}
