import { buildSync } from 'esbuild'
import { expect, it, vi } from 'vitest'
import { apis, connect } from '../../test/provider-clients.js'

it('ends a run whose loop stopped on a tool call, as the process is about to exit', async () => {
  const afterAgent = vi.fn()
  const listeners = process.listeners('beforeExit')
  const turn = apis.chat.turn({ toolCalls: [{ name: 'look', input: {} }] })
  const clients = await connect([turn], [{ name: 'spy', afterAgent }])
  await apis.chat.send(clients, [{ role: 'user', content: 'hi' }], { tools: ['look'] })
  expect(afterAgent).not.toHaveBeenCalled()
  process.emit('beforeExit', 0)
  await vi.waitFor(() => expect(afterAgent).toHaveBeenCalledOnce())
  expect(process.listeners('beforeExit')).toEqual(listeners)
})

it.each([
  ['fetch', 'guardFetch'],
  ['use-chat', 'guardTransport'],
  ['ai-sdk', 'toAiSdkMiddleware'],
])('%s bundles no detector of its own', (folder, name) => {
  const { metafile } = buildSync({
    stdin: {
      contents: `export { ${name} } from '../adapters/${folder}/index.ts'`,
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    format: 'esm',
    packages: 'external',
    write: false,
    metafile: true,
  })
  const [{ inputs }] = Object.values(metafile.outputs)
  const paths = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput)
  expect(paths.some((path) => path.includes(`adapters/${folder}/`))).toBe(true)
  expect(paths.filter((path) => path.includes('detect/kinds'))).toEqual([])
})
