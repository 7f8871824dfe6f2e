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
