import { afterAll, beforeAll } from 'vitest';
import { Backend } from './backend.js';

/** The contract suite runs twice: see vitest.config.ts. */
export const isHosted = process.env.HALE_TEST_BACKEND === 'hosted';
const ChosenBackend = isHosted ? (await import('./hosted-backend.js')).HostedBackend : Backend;

/** One backend for the surrounding vitest file or `describe`. */
export function useBackend(options) {
  const backend = new ChosenBackend(options);
  beforeAll(() => backend.start());
  afterAll(() => backend.stop());
  return backend;
}
