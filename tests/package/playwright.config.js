import { defineConfig } from '@playwright/test';
import e2e from '../../playwright.config.js';

export default defineConfig(e2e, {
  testDir: '.',
  outputDir: '../../test-results/package',
  globalSetup: '../support/wearables/keep-local.js',
  testIgnore: process.platform === 'linux' ? [] : 'linux.spec.js',
});
