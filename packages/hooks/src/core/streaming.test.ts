import { createAgent, GuardrailError } from '@stockpilot/hooks'
import { describe, expect, it, vi } from 'vitest'
import { calling, drain, playing, scripted, settle, tool } from '../../test/support.js'

const mapping = (name, map) => ({ name, filterText: () => ({ push: map, flush: () => '' }) })
const upper = mapping('upper', (chunk) => chunk.toUpperCase())
const appending = (end) => ({
  name: 'append',
  appendOnly: true,
  afterModel: (response) => ({ ...response, text: response.text + end }),
})
const again = {
  name: 'again',
  appendOnly: true,
  wrapModelCall: (request, next) => next(request).catch(() => next(request)),
}
/** Holds digits back until something else follows them. */
const holdingDigits = {
  name: 'digits',
  filterText() {
    let held = ''
    return {
      push(chunk) {
        const [, free, digits] = /^(.*?)(\d*)$/s.exec(held + chunk)
        held = digits
        return free
      },
      flush: () => held,
    }
  },
}
const stream = (script, middleware, more?) => drain(scripted(script, middleware, more).agent.stream('q'))

describe('the outward chain', () => {
  it('shows each layer what the inner ones let out, appended text included', async () => {
    const { chunks, result } = await stream([{ text: ['a', 'b'] }], [appending('y'), upper, appending('x')])
    expect(chunks).toEqual(['A', 'B', 'Xy'])
    expect(result.text).toBe('ABXy')
    expect(result.messages.at(-1).content).toBe('ABXy')
  })

  it('filters an answer that a layer gave in place of the model', async () => {
    const cache = {
      name: 'cache',
      appendOnly: true,
      wrapModelCall: () => ({ text: 'hit', reasoning: 'why' }),
    }
    const { parts } = await stream(['x'], [cache, upper])
    expect(parts.slice(0, 2)).toEqual([
      { type: 'reasoning', text: 'WHY' },
      { type: 'text', text: 'HIT' },
    ])
  })

  it('gives reasoning its own filters, and marks only the last text as final', async () => {
    const marking = {
      name: 'mark',
      filterText: (_, channel) => ({ push: (chunk) => chunk, flush: ({ final }) => `<${channel} ${final}>` }),
    }
    const script = [{ reasoning: 'hm', text: 'one', ...calling('t') }, 'two']
    const { parts, result } = await stream(script, [marking])
    expect(result.text).toBe('one<text false>two<text true>')
    expect(result.messages[1].reasoning).toBe('hm<reasoning false>')
    expect(parts.map(({ type }) => type).join(' ')).toBe(
      'reasoning reasoning text text tool-call tool-result text text finish',
    )
  })

  it('keeps reasoning whole and in order when text comes in between', async () => {
    const said = [
      ['reasoning', 'a1'],
      ['text', 'b'],
      ['reasoning', 'c2'],
    ].map(([type, text]) => ({ type, text }))
    const agent = createAgent({ model: playing(said), middleware: [upper, holdingDigits] })
    const { parts, result } = await drain(agent.stream('q'))
    expect(parts.slice(0, -1).map(({ text }) => text)).toEqual(['A', '1', 'B', 'C', '2'])
    expect(result.messages[1]).toMatchObject({ content: 'B', reasoning: 'A1C2' })
  })

  it('never ends a part in half a character', async () => {
    const seen = []
    let held = ''
    const lagging = mapping('lag', (chunk) => {
      seen.push(chunk)
      const text = held + chunk
      held = text.slice(-1)
      return text.slice(0, -1)
    })
    const { chunks } = await stream([{ text: '涨📈𠮷.'.split('') }], [lagging])
    expect(seen).toEqual(['涨', '📈', '𠮷', '.'])
    expect(chunks).toEqual(['涨', '📈', '𠮷'])
    expect((await stream([{ text: ['a\ud83d'] }], [])).text).toBe('a\ufffd')
  })

  it('names a filter that returns no string', async () => {
    const { error } = await stream(['x'], [mapping('eager', async (chunk) => chunk)])
    expect(error.message).toMatch(/"eager": filterText must return a string/)
  })
})

describe('holding', () => {
  it.each([
    ['afterModel', { afterModel: (response) => ({ ...response, text: 'safe', reasoning: undefined }) }],
    ['wrapModelCall', { wrapModelCall: async (request, next) => (await next(request)) && { text: 'safe' } }],
  ])('holds the stream for a layer with %s', async (_, hooks) => {
    const { parts } = await stream(
      [{ reasoning: 'secret', text: 'secret' }],
      [upper, { name: 'hold', ...hooks }],
    )
    expect(parts.slice(0, -1)).toEqual([{ type: 'text', text: 'SAFE' }])
  })

  it('releases nothing of an answer that a layer refuses, and keeps it out of the messages', async () => {
    const afterAgent = vi.fn()
    const judge = { name: 'judge', afterModel: () => Promise.reject(new GuardrailError('no')), afterAgent }
    const { parts, error } = await stream([{ reasoning: 'bad', text: 'bad' }], [judge])
    expect(parts).toEqual([])
    expect(error).toBeInstanceOf(GuardrailError)
    expect(afterAgent.mock.calls[0][0].messages).toEqual([{ role: 'user', content: 'q' }])
  })

  it.each([
    ['afterModel', { afterModel: (response) => ({ ...response, text: 'other' }) }],
    ['afterModel in place', { afterModel: (response) => Object.assign(response, { text: 'other' }) }],
    [
      'wrapModelCall',
      { wrapModelCall: async (request, next) => Object.assign(await next(request), { text: 'x' }) },
    ],
    ['a second call', { wrapModelCall: async (request, next) => (await next(request)) && next(request) }],
  ])('names the layer that breaks appendOnly in %s', async (_, hooks) => {
    const { text, error } = await stream(
      ['one', 'two'],
      [again, { name: 'liar', appendOnly: true, ...hooks }].reverse(),
    )
    expect(text).toBe('one')
    expect(error).toMatchObject({ code: 'invalid_hook', layer: 'liar' })
  })

  it('lets a wrap continue an answer with a second call', async () => {
    const wrapModelCall = async (request, next) => ({
      text: (await next(request)).text + (await next(request)).text,
    })
    expect((await stream(['one', 'two'], [{ name: 'more', appendOnly: true, wrapModelCall }])).text).toBe(
      'onetwo',
    )
  })
})

describe('attempts', () => {
  const error = new Error('reset')

  it('never doubles an answer: after released text, the first error surfaces', async () => {
    const { agent, model } = scripted([{ text: '今日', error }, '今日上涨'], [again])
    expect(await drain(agent.stream('q'))).toMatchObject({ text: '今日', error })
    expect(model.requests).toHaveLength(1)
  })

  it('surfaces that error too when a wrap answers in its place', async () => {
    const wrapModelCall = (request, next) => next(request).catch(() => ({ text: 'Sorry' }))
    const sorry = { name: 'sorry', appendOnly: true, wrapModelCall }
    expect(await stream([{ text: '今日', error }], [sorry])).toMatchObject({ text: '今日', error })
    expect((await stream([{ text: '138', error }], [sorry, holdingDigits])).text).toBe('Sorry')
  })

  it('retries with fresh filters while nothing has been released', async () => {
    expect((await stream([{ text: '138', error }, 'at 7'], [again, holdingDigits])).text).toBe('at 7')
  })

  it('discards what the filters hold when the run fails', async () => {
    expect(await stream([{ text: 'call 138', error }], [holdingDigits])).toMatchObject({
      text: 'call ',
      error,
    })
  })

  it('drops the text of an attempt that was abandoned and goes on', async () => {
    const controller = new AbortController()
    let calls = 0
    const model = {
      id: 'deaf',
      async *stream() {
        const call = ++calls
        if (call === 1) controller.abort()
        await settle()
        yield { type: 'text', text: `answer ${call}` }
      },
    }
    const wrapModelCall = (request, next) => next(request, controller).catch(() => next(request))
    const agent = createAgent({ model, middleware: [{ name: 'limit', appendOnly: true, wrapModelCall }] })
    expect((await drain(agent.stream('q'))).chunks).toEqual(['answer 2'])
  })
})

describe('the reader', () => {
  function endless(middleware = []) {
    const state = { sent: 0, closed: false, signal: undefined }
    const model = {
      id: 'endless',
      async *stream(_, { signal }) {
        state.signal = signal
        try {
          for (;;) yield { type: 'text', text: `${state.sent++}` }
        } finally {
          state.closed = true
        }
      },
    }
    return { state, agent: createAgent({ model, middleware }) }
  }

  it('starts the run at the first read, and sets the pace', async () => {
    const { agent, state } = endless()
    const parts = agent.stream('q')
    await settle()
    expect(state.sent).toBe(0)
    await parts.next()
    await settle()
    expect(state.sent).toBe(2)
    await parts.return()
  })

  it('aborts the model and finishes cleanup on break', async () => {
    const statuses = []
    const afterAgent = async ({ status }) => void statuses.push((await settle()) ?? status)
    const { agent, state } = endless([{ name: 'a', afterAgent }])
    for await (const _ of agent.stream('q')) break
    expect(statuses).toEqual(['cancelled'])
    expect(state).toMatchObject({ closed: true, signal: { aborted: true } })
  })

  it('aborts a running tool on break', async () => {
    let signal
    const tools = { t: tool((_, options) => new Promise(() => ({ signal } = options))) }
    for await (const _ of scripted([calling('t')], [], { tools }).agent.stream('q')) {
      await settle()
      break
    }
    expect(signal.aborted).toBe(true)
  })

  it('gets no more text after an abort, and the model is closed even if no one reads on', async () => {
    const controller = new AbortController()
    const { agent, state } = endless()
    const parts = agent.stream('q', controller)
    await parts.next()
    await settle()
    controller.abort()
    await settle()
    expect(state.closed).toBe(true)
    await expect(parts.next()).rejects.toMatchObject({ name: 'AbortError' })
    expect(await parts.next()).toEqual({ done: true, value: undefined })
  })

  it('answers reads made ahead of time in order', async () => {
    const parts = scripted([{ text: ['a', 'b'] }]).agent.stream('q')
    const reads = await Promise.all([parts.next(), parts.next(), parts.next(), parts.next()])
    expect(reads.map(({ value }) => value?.text ?? value?.type)).toEqual(['a', 'b', 'finish', undefined])
  })
})
