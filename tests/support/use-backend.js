import { afterAll, beforeAll } from 'vitest';
import { Backend } from './backend.js';

/** One backend for the surrounding vitest file or `describe`. */
export function useBackend(options) {
  const backend = new Backend(options);
  beforeAll(() => backend.start());
  afterAll(() => backend.stop());
  return backend;
}
