import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vite',
  test: {
    include: ['tests/{unit,server}/**/*.test.js'],
    globalSetup: 'tests/support/wearables/keep-local.js',
    // Real key derivation, processes and models are slow on small machines.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
