import { createAgent, GuardrailError, MiddlewareError, RateLimitError, retry } from '@stockpilot/hooks'
import { describe, expect, it, vi } from 'vitest'
import { calling, drain, playing, scripted, tool } from '../../test/support.js'

const text = (text) => ({ type: 'text', text })
const finish = (reason, more?) => ({ type: 'finish', reason, ...more })

describe('how an answer ends', () => {
  it.each([
    ['stop', []],
    ['length', ['answer_incomplete']],
    ['content-filter', ['answer_incomplete']],
  ])('%s is in the result, with the flags %j', async (finishReason, flags) => {
    const model = playing([text('The price is'), finish(finishReason)])
    expect(await createAgent({ model }).run('q')).toMatchObject({ finishReason, flags })
  })

  it('an error is a failure, which retry sees', async () => {
    const attempts = [[finish('error')], [text('12.35'), finish('stop')]]
    const run = (middleware) => createAgent({ model: playing(...attempts), middleware }).run('q')
    await expect(run([])).rejects.toMatchObject({ code: 'model_interrupted' })
    vi.useFakeTimers()
    const retried = run([retry()])
    await vi.runAllTimersAsync()
    vi.useRealTimers()
    expect((await retried).text).toBe('12.35')
  })

  it.each([
    ['tool calls', { type: 'tool-call', id: '1', name: 't', input: {} }],
    ['arguments', { type: 'progress', text: 'x'.repeat(100_000) }],
  ])('an endless stream of %s is cut off before any tool runs', async (_, part) => {
    const execute = vi.fn()
    const model = {
      id: 'stuck',
      async *stream() {
        for (;;) yield part
      },
    }
    const run = createAgent({ model, tools: { t: tool(execute) } }).run('q')
    await expect(run).rejects.toMatchObject({ code: 'too_many_tool_calls' })
    expect(execute).not.toHaveBeenCalled()
  })

  it('adds up the tokens read from the prompt cache', async () => {
    const usage = { inputTokens: 100, outputTokens: 5, cachedInputTokens: 80 }
    const call = { type: 'tool-call', id: '1', name: 't', input: {} }
    const model = playing([call, finish('tool-calls', { usage })], [text('ok'), finish('stop', { usage })])
    const result = await createAgent({ model, tools: { t: tool(() => 1) } }).run('q')
    expect(result.usage).toEqual({ inputTokens: 200, outputTokens: 10, cachedInputTokens: 160 })
  })
})

it.each([
  [new DOMException('The operation was aborted due to timeout', 'TimeoutError'), true],
  [new TypeError('fetch failed', { cause: { code: 'ETIMEDOUT' } }), true],
  [new Error('柜台请求超时'), true],
  [new Error('Insufficient funds'), false],
])('tells the model whether a tool that threw %s may have acted', async (error, mayHaveActed) => {
  const tools = { order: tool(() => Promise.reject(error)) }
  const { messages } = await scripted([calling('order'), 'done'], [], { tools }).agent.run('q')
  expect(messages[2].content).toContain(error.message)
  expect(messages[2].content.includes('may have taken effect')).toBe(mayHaveActed)
})

describe('what a layer adds to a JSON answer', () => {
  const signed = (response) => ({ ...response, text: `${response.text}\n\nsigned` })
  const shout = {
    name: 'shout',
    filterText: () => ({ push: (chunk) => chunk.toUpperCase(), flush: () => '' }),
  }
  const LAYERS = {
    afterModel: { name: 'sign', appendOnly: true, afterModel: signed },
    'a held afterModel': { name: 'sign', afterModel: signed },
    wrapModelCall: {
      name: 'sign',
      appendOnly: true,
      wrapModelCall: (request, next) => next(request).then(signed),
    },
  }

  it.each(Object.keys(LAYERS))('in %s stands beside it, and has passed the outer filters', async (name) => {
    for (const json of ['{"A":1}', ' [1, 2]\n', '{"A":1}\n{"A":2}', '{"TEL":[PHONE_1]}']) {
      const read = await drain(scripted([{ text: [...json] }], [shout, LAYERS[name]]).agent.stream('q'))
      expect(read.text).toBe(json)
      expect(read.result).toMatchObject({ text: json, appended: 'SIGNED' })
      expect(read.result.messages[1].content).toBe(json)
    }
  })

  it('stays in prose that only begins with a bracket', async () => {
    const result = await scripted(['[1] says so.'], [LAYERS.afterModel]).agent.run('q')
    expect([result.text, result.appended]).toEqual(['[1] says so.\n\nsigned', undefined])
  })

  it('stays after an answer that is only a placeholder', async () => {
    expect((await scripted(['[PHONE_1]'], [LAYERS.afterModel]).agent.run('q')).text).toBe(
      '[PHONE_1]\n\nsigned',
    )
  })

  it('stays if it completes the JSON', async () => {
    const close = { name: 'close', afterModel: (response) => ({ ...response, text: `${response.text}}` }) }
    const { agent } = scripted(['{"a":1'], [close], { settings: { responseFormat: { type: 'json' } } })
    expect((await agent.run('q')).text).toBe('{"a":1}')
  })
})

it('errors of a second copy of the SDK are instances of the same classes', async () => {
  vi.resetModules()
  const other = await import('./refusals.js')
  class OwnError extends GuardrailError {}
  const error = new other.GuardrailError('no')
  const classes = [Error, MiddlewareError, GuardrailError, RateLimitError, OwnError]
  expect(other.GuardrailError).not.toBe(GuardrailError)
  expect(classes.map((type) => error instanceof type)).toEqual([true, true, true, false, false])
  expect(classes.map((type) => new OwnError('no') instanceof type)).toEqual([true, true, true, false, true])
  expect([null, 'text', {}].some((value) => value instanceof MiddlewareError)).toBe(false)
})
