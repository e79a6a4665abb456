import { defineConfig } from '@playwright/test';
import { testLaunchOptions } from '../tools/find-browser';

export default defineConfig({
  testMatch: '**/*.spec.ts',
  outputDir: '../../.output/browser',
  reporter: 'list',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  use: {
    launchOptions: testLaunchOptions(),
    actionTimeout: 20_000,
    // Without a GPU, painting is most of a test's time, so the window is small.
    viewport: { width: 860, height: 540 },
    serviceWorkers: 'block',
  },
});
