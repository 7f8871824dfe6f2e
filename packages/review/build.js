import { rm } from 'node:fs/promises'
import { build } from 'esbuild'
import manifest from './package.json' with { type: 'json' }

// The command line carries the SDK and the endpoint's client inside it, so that it installs and runs on its own.
await rm('dist', { recursive: true, force: true })
await build({
  entryPoints: ['src/cli/main.ts'],
  outdir: 'dist/cli',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  conditions: ['stockpilot-source'],
  external: Object.keys(manifest.dependencies),
})
