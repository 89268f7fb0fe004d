import { afterAll, beforeAll } from 'vitest';
import { Backend } from './backend.js';

/** The contract suite runs twice: see vitest.config.ts. */
export const isHosted = process.env.HALE_TEST_BACKEND === 'hosted';
const ChosenBackend = isHosted ? (await import('./hosted-backend.js')).HostedBackend : Backend;

function refuseToStop() {
  throw new Error('Other files use this backend. Ask for your own with useBackend({ restarts: true }).');
}

/** One backend for the surrounding vitest file or `describe`. Files that need nothing special share a hosted one. */
export function useBackend({ restarts = false, ...options } = {}) {
  const backend = new ChosenBackend(options);
  if (isHosted && !restarts && Object.keys(options).length === 0)
    return Object.assign(backend, JSON.parse(process.env.HALE_TEST_SHARED_BACKEND), { stop: refuseToStop });
  beforeAll(() => backend.start());
  afterAll(() => backend.stop());
  return backend;
}
