import { defaultClientConditions, defineConfig } from 'vite'

export default defineConfig({
  // Only inside this workspace: takes the SDK from its source, so that it needs no build.
  resolve: { conditions: ['stockpilot-source', ...defaultClientConditions] },
  build: {
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    // 'use client' means nothing to an app without server components.
    rolldownOptions: {
      onwarn: (warning, warn) => warning.code !== 'MODULE_LEVEL_DIRECTIVE' && warn(warning),
    },
  },
})
