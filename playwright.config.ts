import { defineConfig } from '@playwright/test';
import { BASE_URL, HOSTED, SERVER_SETTINGS } from './e2e/support/server';
import { findChromium } from './scripts/checkout/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  testIgnore: HOSTED ? 'launcher.spec.ts' : 'hosted/**',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: BASE_URL,
    ignoreHTTPSErrors: HOSTED,
    screenshot: 'only-on-failure',
    actionTimeout: 20_000,
    // Colours that are still fading would fail the contrast check.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: findChromium() },
  },
  webServer: HOSTED
    ? undefined
    : {
        command: 'node scripts/homeward.js start',
        url: `${BASE_URL}/api/health`,
        env: SERVER_SETTINGS,
        timeout: 600_000,
        gracefulShutdown: { signal: 'SIGTERM', timeout: 10_000 },
      },
});
