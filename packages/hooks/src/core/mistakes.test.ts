import { createAgent, fallback, pii, retry, when } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { expect, test } from 'vitest'

const model = mockModel()
const running = (middleware, options?) => createAgent({ model, middleware }).run('Hello', options)

test.each([
  ['there is no option "middlewares"', () => createAgent({ model, middlewares: [pii()] })],
  ['fromAiSdk', () => createAgent({ model: { doStream() {} } })],
  ['there is no option "userid"', () => running([], { userid: 'u1' })],
  ['there is no option "abortSignal"', () => running([], { abortSignal: AbortSignal.abort() })],
  ['userId must be a string', () => running([], { userId: { id: 1 } })],
  ['must be an array', () => running(pii())],
  ['pii(), not pii', () => running([pii])],
  ['no hook "beforeModle"', () => running([{ name: 'x', beforeModle() {} }])],
  ['no hook "after_agent"', () => running([{ name: 'x', after_agent() {} }])],
  ['no hook "wrapModel"', () => running([{ name: 'x', wrapModel() {} }])],
  ['Did you mean "guardToolCall"?', () => running([{ name: 'x', guardToolcall() {} }])],
  ['Did you mean "filterText"?', () => running([{ name: 'x', filtertext() {} }])],
  ['Did you mean "confirmToolCall"?', () => running([{ name: 'x', comfirmToolCalls() {} }])],
  ['no hook "guardTool"', () => running([{ name: 'x', guardTool() {} }])],
  [
    'no hook "onerror"',
    () =>
      running([
        new (class {
          name = 'x'
          onerror() {}
        })(),
      ]),
  ],
  ['there is no option "topK"', () => createAgent({ model, settings: { topK: 3 } })],
  ['toolChoice must be', () => createAgent({ model, settings: { toolChoice: 'any' } })],
  [
    'responseFormat.type',
    () => createAgent({ model, settings: { responseFormat: { type: 'json_object' } } }),
  ],
  ['Use inputSchema', () => createAgent({ model, tools: { t: { parameters: {}, execute() {} } } })],
  ['context must be an array of strings', () => running([], { context: [{ pageContent: '10-K' }] })],
  ['output must be a schema', () => running([], { output: 'json' })],
  ['when must not be async', () => running([when(async () => false, pii())])],
  ['state must not be async', () => running([{ name: 'x', async state() {} }])],
  ['option "models": It is required', () => fallback({})],
  ['takes an object of options', () => retry(3)],
])('a mistake is refused with: %s', async (words, mistake) => {
  await expect(async () => mistake()).rejects.toThrow(words)
})

test('a layer may keep data of its own under any name', async () => {
  await expect(running([{ name: 'x', afterHours: true, wrapped: () => 1 }])).resolves.toHaveProperty('text')
})

test('a class behind `when` keeps its private fields', async () => {
  class Counter {
    name = 'counter'
    #runs = 0
    beforeAgent() {
      this.#runs++
    }
    get runs() {
      return this.#runs
    }
  }
  const counter = new Counter()
  await running([when(() => true, counter)])
  expect(counter.runs).toBe(1)
})
