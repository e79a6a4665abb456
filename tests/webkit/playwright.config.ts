import { defineConfig } from '@playwright/test';

// Only Playwright's runner is used: it cannot drive the system's WebKit, which has a WebDriver instead.
export default defineConfig({
  testMatch: '**/*.spec.ts',
  outputDir: '../../.output/webkit',
  reporter: 'list',
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
});
