import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, preview } from 'vite'

const root = fileURLToPath(new URL('..', import.meta.url))

/** Builds the playground into a scratch folder and serves it on a free loopback port, under a sub-path. */
export async function serveSite() {
  const outDir = await mkdtemp(join(tmpdir(), 'playground-'))
  const config = { root, logLevel: 'error', build: { outDir, emptyOutDir: true } } as const
  await build(config)
  const server = await preview({
    ...config,
    base: '/tools/playground/',
    preview: { host: '127.0.0.1', port: 0 },
  })
  return {
    url: server.resolvedUrls?.local[0] as string,
    async close() {
      await server.close()
      await rm(outDir, { recursive: true })
    },
  }
}
