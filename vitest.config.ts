import { defineConfig } from 'vitest/config'

// Workspace packages resolve to their source. Vite's usual `module` condition is left out: it would reach
// Node, which cannot load the builds that some packages offer under it.
const conditions = ['stockpilot-source', 'node']

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['{packages,apps}/*/{src,test}/**/*.test.{ts,tsx}'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
})
