import * as hooks from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { otel } from '@stockpilot/hooks/otel'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { drain, settle, tool } from '../../../test/support.js'

const PLANTED = {
  phone: '13826400195',
  email: 'mei.tan@example.org',
  card: '4111111111111111',
  id: '11010519491231002X',
  secret: 'sk-a1B2c3D4e5F6g7H8',
  name: '欧阳明',
  client: 'CL-778899',
  password: 'Hunter2!x9',
  passport: 'E12345678',
  payee: '赵小雨',
}

/** What explains a value that is not found standing alone. */
const CUES = { 'Hunter2!x9': '密码：', E12345678: '护照号', 赵小雨: '收款人：' }

const PLACES = ['system', 'history', 'question', 'result', 'error']

async function observe(order, value, place, refused) {
  const output = []
  const cued = value in CUES ? `${CUES[value]}${value}` : ''
  const at = (here) => (here === place ? `见 ${value} 。${cued}` : '你好')
  const failing = {
    id: 'failing',
    async *stream({ messages }) {
      output.push(messages)
      throw Object.assign(new Error('Overloaded'), { status: 503 })
    },
  }
  const backup = mockModel({
    script: ({ messages }) =>
      messages.at(-1).role === 'tool'
        ? JSON.stringify(messages)
        : { toolCalls: [{ name: 'get', input: {} }] },
  })
  const write = (...line) => output.push(line)
  const span = { setAttribute: write, setAttributes: write, setStatus: write, addEvent: write, end() {} }
  const tracer = { startSpan: (name, { attributes }) => write(name, attributes) && span }
  const layers = [
    hooks.pii({
      known: async () => ({ name: PLANTED.name }),
      custom: [{ kind: 'client', pattern: /CL-\d{6}/ }],
    }),
    hooks.logging({ logger: { info: write, error: write }, preview: true }),
    hooks.trace({ onTrace: write, content: true }),
    hooks.fallback({ models: [backup] }),
    hooks.guardrail(),
    hooks.budget(),
    hooks.rateLimit(),
    hooks.cache(),
    hooks.timeout(),
    hooks.audit({ sink: write }),
    otel({ tracer, content: true }),
    { name: 'gate', beforeAgent: () => refused && Promise.reject(new hooks.GuardrailError('No.')) },
  ]
  const get = tool(() =>
    place === 'error' ? Promise.reject(new Error(at('error'))) : { note: [at('result')] },
  )
  const middleware = order.map((index) => layers[index])
  const agent = hooks.createAgent({ model: failing, system: at('system'), tools: { get }, middleware })
  const { error } = await drain(
    agent.stream([
      { role: 'user', content: at('history') },
      { role: 'assistant', content: '好' },
      { role: 'user', content: at('question') },
    ]),
  )
  await settle()
  const requests = backup.requests.map(({ messages }) => messages)
  return { error, requests, all: JSON.stringify([output, requests, error?.message]) }
}

test('no planted value reaches a model, a log, a trace, a span, a record or an error, in any order of the layers', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray([...Array(12).keys()], { minLength: 12 }),
      fc.constantFrom(...Object.values(PLANTED)),
      fc.constantFrom(...PLACES),
      fc.nat(4),
      async (order, value, place, luck) => {
        const refused = luck === 0
        const { error, requests, all } = await observe(order, value, place, refused)
        expect(all).not.toContain(value)
        expect(error?.message).toBe(refused ? 'No.' : undefined)
        if (!refused) expect(JSON.stringify(requests)).toMatch(/见 \[[A-Z_]+1\] 。/)
      },
    ),
    { seed: 5, numRuns: 80 },
  )
}, 60_000)
