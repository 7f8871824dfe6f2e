import { createAgent, pii } from '@stockpilot/hooks'
import { guardFetch } from '@stockpilot/hooks/fetch'
import { afterEach, expect, test, vi } from 'vitest'
import { devtools } from '../index.js'

afterEach(() => {
  vi.unstubAllGlobals()
  vi.unstubAllEnvs()
})

/** Stands in for the command, and keeps the body of each report. */
function listen() {
  const bodies = []
  vi.stubGlobal('fetch', async (_, { body }) => new Response(null, { status: bodies.push(body) && 204 }))
  return bodies
}

test('a report of a run under way holds no part of a number that is still arriving', async () => {
  const bodies = listen()
  const model = {
    id: 'slow',
    async *stream() {
      yield { type: 'text', text: 'Call 1391234' }
      await vi.waitUntil(() => bodies.length, { timeout: 30_000 })
      yield { type: 'text', text: '5678.' }
    },
  }
  await createAgent({ model, middleware: [devtools()] }).run('Who do I call?')
  await vi.waitUntil(() => bodies.at(-1).includes('run-end'))
  expect(bodies.at(-1)).toContain('Call [PHONE].')
  expect(bodies.join()).not.toContain('1391234')
})

test('it reports a run of guardFetch, on the app’s own lanes', async () => {
  const bodies = listen()
  const choices = [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content: 'Hello.' } }]
  const guarded = guardFetch([devtools(), pii()], { fetch: async () => Response.json({ choices }) })
  const body = JSON.stringify({ model: 'm', messages: [{ role: 'user', content: 'Hi' }] })
  await (await guarded('https://provider.example/v1/chat/completions', { method: 'POST', body })).json()
  await vi.waitUntil(() => bodies.at(-1)?.includes('run-end'))
  expect(JSON.parse(bodies.at(-1)).trace.events[0].layers).toEqual([{ id: 'pii', name: 'pii' }])
})

test('a misspelt option is named, and in production the layer has no hooks', () => {
  expect(() => devtools({ opened: true })).toThrow('there is no option "opened"')
  vi.stubEnv('NODE_ENV', 'production')
  expect(devtools()).toEqual({ name: 'devtools' })
})
