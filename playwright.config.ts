import { defineConfig } from '@playwright/test'
import { launchOptions } from './scripts/chromium.js'

// Each app's specs start their own server on a free port, so the suites can run side by side.
export default defineConfig({
  testMatch: '{apps,packages}/*/e2e/**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), viewport: { width: 1440, height: 900 }, locale: 'en-US' },
})
