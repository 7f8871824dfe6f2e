import { test as base, expect } from '@playwright/test'
import { serveSite } from '../scripts/site.js'

/** Builds the playground once per worker and serves it from a sub-path. `page.goto('./')` opens it. */
export const test = base.extend<{ uncaught: void }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite()
      await use(site.url)
      await site.close()
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ site }, use) => use(site),
  uncaught: [
    async ({ context }, use) => {
      const errors: string[] = []
      context.on('weberror', (failure) => errors.push(String(failure.error())))
      await use()
      expect(errors, 'uncaught errors in the page').toEqual([])
    },
    { auto: true },
  ],
})

export { expect }
