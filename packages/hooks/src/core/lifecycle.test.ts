import { createAgent, GuardrailError, RateLimitError, when } from '@stockpilot/hooks'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { calling, drain, never, record, scripted, settle, tool } from '../../test/support.js'

afterEach(() => vi.useRealTimers())

const throwing = (error) => () => {
  throw error
}

function spy(name, log, hooks = {}) {
  const say = (hook) => () => void log.push(`${name}.${hook}`)
  const wrap = (hook) => async (value, next) => {
    log.push(`${name}.${hook}>`)
    const result = await next(value)
    log.push(`${name}.${hook}<`)
    return result
  }
  const plain = 'state beforeAgent beforeModel guardModelCall afterModel guardToolCall onError afterAgent'
  return {
    name,
    ...Object.fromEntries(plain.split(' ').map((hook) => [hook, say(hook)])),
    wrapModelCall: wrap('model'),
    wrapToolCall: wrap('tool'),
    ...hooks,
  }
}

describe('order', () => {
  it('sinks through the layers and rises back', async () => {
    const log = []
    const tools = { t: tool(() => log.push('TOOL')) }
    await scripted([calling('t'), 'done'], [spy('a', log), spy('b', log)], { tools }).agent.run('q')
    const model =
      'a.beforeModel b.beforeModel a.model> b.model> a.guardModelCall b.guardModelCall b.model< a.model< b.afterModel a.afterModel'
    const toolCall = 'a.tool> b.tool> a.guardToolCall b.guardToolCall TOOL b.tool< a.tool<'
    expect(log.join(' ')).toBe(
      `a.state b.state a.beforeAgent b.beforeAgent ${model} ${toolCall} ${model} b.afterAgent a.afterAgent`,
    )
  })

  it('cleans up the layers that a refused run entered, the refusing one included', async () => {
    const log = []
    const refusal = new RateLimitError('no', { retryAfterMs: 1500 })
    const refuser = spy('b', log, { beforeAgent: throwing(refusal) })
    const { agent, model } = scripted(
      ['x'],
      [spy('a', log, { beforeAgent: undefined }), refuser, spy('c', log)],
    )
    await expect(agent.run('会涨吗')).rejects.toBe(refusal)
    expect(log.slice(3)).toEqual(['b.onError', 'a.onError', 'b.afterAgent', 'a.afterAgent'])
    expect(model.requests).toEqual([])
    expect(refusal).toMatchObject({
      layer: 'b',
      httpStatus: 429,
      userMessage: '请求过于频繁，请 2 秒后再试。',
    })
  })

  it('decides `when` once a run, and appends per-run middleware', async () => {
    const log = []
    const predicate = vi.fn((run) => run.role !== 'analyst')
    const named = (name) => ({ name, beforeModel: () => void log.push(name) })
    const { agent } = scripted([calling('t'), 'x'], [when(predicate, named('guard')), named('always')])
    await agent.run('q', { role: 'analyst', middleware: [named('extra')] })
    await agent.run('q')
    expect(log).toEqual(['always', 'extra', 'always', 'extra', 'guard', 'always'])
    expect(predicate).toHaveBeenCalledTimes(2)
  })

  it('keeps the hooks of a class behind `when`', async () => {
    class Guard {
      name = 'guard'
      beforeAgent() {
        throw new GuardrailError(this.name)
      }
    }
    await expect(scripted(['x'], [when(() => true, new Guard())]).agent.run('q')).rejects.toThrow('guard')
  })

  it('gives each concurrent run its own state, shared object and id', async () => {
    const layer = {
      name: 'a',
      state: () => [],
      async beforeAgent({ state, shared, question }) {
        state.push(question)
        shared.seen = (shared.seen ?? '') + question
        await settle()
      },
      afterModel: (response, ctx) => ({
        ...response,
        text: `${ctx.state}${ctx.shared.seen}${ctx.metadata.n}`,
      }),
    }
    const { agent } = scripted(['x'], [layer])
    const results = await Promise.all(
      ['p', 'q'].map((question, n) => agent.run(question, { metadata: { n } })),
    )
    expect(results.map(({ text }) => text)).toEqual(['pp0', 'qq1'])
    expect(results[0].runId).not.toBe(results[1].runId)
  })
})

describe('errors', () => {
  it("gives a model's own error to wraps, onError and the caller as the same object", async () => {
    class ProviderError extends Error {
      status = 429
    }
    const error = new ProviderError()
    const seen = []
    const layer = {
      name: 'a',
      wrapModelCall: (request, next) =>
        next(request).catch((caught) => throwing(seen[seen.push(caught) - 1])()),
      onError: (caught) => void seen.push(caught),
      afterAgent: (outcome) => void seen.push(outcome.error),
    }
    await expect(scripted([{ error }], [layer]).agent.run('q')).rejects.toBe(error)
    expect(seen.map((caught) => caught === error)).toEqual([true, true, true])
  })

  it.each([
    ['drops it', (request, next) => void next(request)],
    ['drops it in an async hook', async (request, next) => void next(request)],
    ['chains on it', (request, next) => void next(request).then((response) => response)],
    ['awaits it and returns nothing', async (request, next) => void (await next(request).catch(() => {}))],
    ['answers while it runs', (request, next) => next(request) && { text: 'early', toolCalls: [] }],
    [
      'calls it twice at once',
      async (request, next) => (await Promise.all([next(request), next(request)]))[0],
    ],
    ['passes nothing to it', (_, next) => next()],
  ])('names a hook that %s, and leaves no unhandled rejection', async (_, wrapModelCall) => {
    const { agent } = scripted([{ text: 'a', error: new Error('late') }], [{ name: 'sloppy', wrapModelCall }])
    await expect(agent.run('q')).rejects.toMatchObject({
      code: 'invalid_hook',
      message: expect.stringContaining('sloppy'),
      layer: 'sloppy',
    })
    await settle()
  })

  it('reports a throw in cleanup or in a listener as an event, and changes nothing else', async () => {
    const log = []
    const broken = { name: 'b', afterAgent: () => Promise.reject(new Error('cleanup')) }
    const { agent } = scripted(['fine'], [spy('a', log), broken])
    agent.on((event) => event.type === 'run-start' && throwing(new Error('listener'))())
    const events = record(agent)
    expect((await agent.run('q')).text).toBe('fine')
    expect(log.at(-1)).toBe('a.afterAgent')
    expect(events.filter((event) => event.error).map(({ type, error }) => [type, error.message])).toEqual([
      ['listener-error', 'listener'],
      ['hook-end', 'cleanup'],
    ])
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index))
  })

  it.each([
    [42, 'a string or an array'],
    [[{ role: 'human', content: 'x' }], 'Message 0'],
    [[{ role: 'user', content: 'x' }, null], 'Message 1'],
    [[{ role: 'user', content: [{ type: 'input_text', text: 'x' }] }], 'Message 0'],
  ])('refuses the input %j', async (input, words) => {
    const { agent } = scripted(['x'])
    await expect(agent.run(input)).rejects.toThrow(words)
    expect((await drain(agent.stream(input))).error.code).toBe('invalid_input')
  })

  it('names what is wrong with the options', () => {
    expect(() => createAgent({})).toThrow('model')
    expect(() => scripted(['x'], [function pii() {}])).toThrow('entry 0')
    expect(() => scripted(['x'], [], { maxSteps: 0 })).toThrow('maxSteps')
  })
})

describe('abort', () => {
  it.each(['beforeAgent', 'beforeModel', 'wrapModelCall', 'guardModelCall', 'afterModel', 'wrapToolCall'])(
    'stops the wait for %s',
    async (hook) => {
      const log = []
      const controller = new AbortController()
      let signal
      const stuck = (...values) => {
        signal = values.at(-1).signal
        return never()
      }
      const { agent } = scripted([calling('t')], [spy('a', log), spy('b', log, { [hook]: stuck })])
      const run = agent.run('q', { signal: controller.signal })
      await settle()
      controller.abort('enough')
      await expect(run).rejects.toBe('enough')
      expect(signal.reason).toBe('enough')
      expect(log.filter((line) => /onError|afterAgent/.test(line))).toEqual(['b.afterAgent', 'a.afterAgent'])
    },
  )

  it('runs nothing when the signal has already aborted', async () => {
    const log = []
    const { agent } = scripted(['x'], [spy('a', log, { state: undefined })])
    await expect(agent.run('q', { signal: AbortSignal.abort() })).rejects.toMatchObject({
      name: 'AbortError',
    })
    expect(log).toEqual([])
  })

  it('waits for cleanup, but not for ever', async () => {
    vi.useFakeTimers()
    const log = []
    const slow = {
      name: 'slow',
      afterAgent: () => new Promise((done) => setTimeout(() => done(log.push('slow')), 20)),
    }
    const stack = [spy('a', log), slow, { name: 'stuck', afterAgent: never }]
    const controller = new AbortController()
    const run = scripted([{ stall: true }], stack).agent.run('q', { signal: controller.signal })
    const rejected = expect(run).rejects.toMatchObject({ name: 'AbortError' })
    controller.abort()
    await vi.advanceTimersByTimeAsync(150)
    await rejected
    expect(log.slice(-2)).toEqual(['slow', 'a.afterAgent'])
    expect(vi.getTimerCount()).toBe(0)
  })

  it("lets a wrap's signal stop the inner call alone", async () => {
    const layer = {
      name: 'limit',
      wrapModelCall: (request, next) =>
        next(request, { signal: AbortSignal.timeout(1) }).catch(() => next(request)),
    }
    expect((await scripted([{ stall: true }, 'second'], [layer]).agent.run('q')).text).toBe('second')
  })

  it("leaves no listener on the caller's signal", async () => {
    const { getEventListeners } = await import('node:events')
    const { signal } = new AbortController()
    await scripted(['x']).agent.run('q', { signal })
    await drain(scripted([{ error: 'no' }]).agent.stream('q', { signal }))
    expect(getEventListeners(signal, 'abort')).toEqual([])
  })
})

describe('events', () => {
  const ends = (events) => events.filter(({ type }) => type === 'hook-end')

  it('says what each hook did, and why', async () => {
    const stack = [
      { name: 'flags', beforeAgent: ({ flag, note }) => note('Risky.', { code: 'risky' }) ?? flag('risky') },
      { name: 'edits', beforeModel: (request) => ({ ...request, temperature: 0 }) },
      { name: 'edits', wrapModelCall: (request, next) => next(request) },
      { name: 'cache', wrapModelCall: () => ({ text: 'hit' }) },
    ]
    const { agent } = scripted(['x'], stack)
    const events = record(agent)
    const { runId } = await agent.run('q')
    expect(ends(events)).toMatchObject([
      { layer: 'flags', outcome: 'flagged', reason: 'Risky.', details: [{ code: 'risky' }], runId },
      { layer: 'edits', outcome: 'changed', after: { temperature: 0 } },
      { layer: 'cache', outcome: 'answered-early' },
      { layer: 'edits#2', outcome: 'passed' },
    ])
    expect(events[ends(events)[2].parent]).toMatchObject({ type: 'hook-start', layer: 'edits#2' })
  })

  it('tells the layer that refused from those that the refusal passed', async () => {
    const passing = { name: 'outer', wrapModelCall: (request, next) => next(request) }
    const { agent } = scripted(
      ['x'],
      [passing, { name: 'no', guardModelCall: throwing(new GuardrailError('no')) }],
    )
    const events = record(agent)
    await expect(agent.run('q')).rejects.toMatchObject({ layer: 'no' })
    expect(ends(events)).toMatchObject([
      { layer: 'no', outcome: 'blocked', propagated: false },
      { layer: 'outer', outcome: 'blocked', propagated: true },
    ])
    expect(events.at(-1)).toMatchObject({ type: 'run-end', after: { status: 'refused' } })
  })

  it('numbers attempts across nested wraps', async () => {
    const again = {
      name: 'again',
      wrapModelCall: (request, next) => next(request).catch(() => next(request)),
    }
    const { agent } = scripted([{ error: 1 }, { error: 2 }, { error: 3 }, 'ok'], [again, again])
    const events = record(agent)
    await agent.run('q')
    expect(events.filter(({ type }) => type === 'model-start').map(({ attempt }) => attempt)).toEqual([
      1, 2, 3, 4,
    ])
  })

  it('stops at unsubscribe', async () => {
    const { agent } = scripted(['x'])
    const listener = vi.fn()
    agent.on(listener)()
    await agent.run('q')
    expect(listener).not.toHaveBeenCalled()
  })
})
