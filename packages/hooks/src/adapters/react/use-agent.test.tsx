// @vitest-environment happy-dom
import { createAgent, GuardrailError, guardrail, pii, RateLimitError, rateLimit } from '@stockpilot/hooks'
import { MockModelError, mockModel, mockTools } from '@stockpilot/hooks/mock'
import { useAgent } from '@stockpilot/hooks/react'
import { act, cleanup, render, renderHook, waitFor } from '@testing-library/react'
import { StrictMode, useEffect } from 'react'
import { renderToString } from 'react-dom/server'
import { afterEach, describe, expect, it, vi } from 'vitest'

afterEach(cleanup)

function setUp(script, options = {}) {
  const model = mockModel({ script })
  const agent = createAgent({ model, ...options })
  const states = []
  const view = renderHook(
    (props) => {
      const chat = useAgent(agent, props)
      states.push(chat)
      return chat
    },
    { wrapper: StrictMode },
  )
  const chat = () => view.result.current
  return {
    ...view,
    model,
    states,
    chat,
    said: () => chat().messages.map(({ content }) => content),
    ask: (question) => act(() => chat().send(question)),
    /** Sends, and waits until the stream shows `text`. */
    async begin(question, text) {
      act(() => void chat().send(question))
      await waitFor(() => expect(chat().text).toBe(text))
    },
  }
}

const stalled = { text: 'So far', stall: true }
const order = { toolCalls: [{ name: 'placeOrder', input: { symbol: 'AAPL', qty: 5 } }] }
const spyTools = (execute) => ({ placeOrder: { ...mockTools.placeOrder, execute: vi.fn(execute) } })
const seen = (model) =>
  model.requests
    .at(-1)
    .messages.filter(({ role }) => role !== 'system')
    .map(({ content }) => content)

it('keeps a conversation, with flags for the latest run', async () => {
  const { ask, chat, said, model, states } = setUp(['好的 [PHONE_1]', 'Hello.'], {
    middleware: [guardrail(), pii()],
  })
  await ask('给我一个确定的买点，13800138000')
  expect(chat()).toMatchObject({ status: 'idle', text: '', flags: ['high_risk_investment_request'] })
  expect(said()[1]).toContain('好的 13800138000')
  expect((await ask('hi')).text).toBe('Hello.')
  expect(chat().flags).toEqual([])
  expect(seen(model)).toHaveLength(3)
  expect(chat().send).toBe(states[1].send)
})

it('shows the question at once, then the stream, and keeps what was shown on stop', async () => {
  const { chat, said } = setUp([stalled])
  act(() => void chat().send('hi'))
  expect([chat().status, said()]).toEqual(['waiting', ['hi']])
  await waitFor(() => expect(chat()).toMatchObject({ status: 'streaming', text: 'So far' }))
  act(() => chat().stop())
  await waitFor(() => expect(chat()).toMatchObject({ status: 'idle', text: '', error: undefined }))
  expect(said()).toEqual(['hi', 'So far'])
})

it('ignores a blank question', async () => {
  const { ask, said } = setUp(['No.'])
  await ask(' \n')
  expect(said()).toEqual([])
})

it('stops a run for the next send, and loses no question', async () => {
  const { begin, chat, said, model } = setUp([stalled, 'Both.'])
  await begin('one', 'So far')
  await act(() => Promise.all([chat().send('two'), chat().send('three')]))
  expect(said()).toEqual(['one', 'So far', 'two', 'three', 'Both.'])
  expect(model.requests).toHaveLength(2)
})

it('lets no old run write after a reset', async () => {
  const { begin, chat, said } = setUp([stalled, 'Fresh.'])
  await begin('one', 'So far')
  await act(() => {
    const queued = chat().send('two')
    chat().reset()
    return Promise.all([queued, chat().send('three')])
  })
  expect(said()).toEqual(['three', 'Fresh.'])
})

it('runs with the options of the latest render', async () => {
  const beforeAgent = vi.fn()
  const { ask, rerender } = setUp(['Hi.'])
  rerender({ userId: 'lin', middleware: [{ name: 'spy', beforeAgent }] })
  await ask('hi')
  expect(beforeAgent.mock.calls[0][0].userId).toBe('lin')
})

describe('a failed run', () => {
  it('keeps the question and the order, and retries without a second order', async () => {
    const error = new MockModelError(503)
    const tools = spyTools(() => 'Filled.')
    const { ask, chat, said } = setUp([order, { text: 'Half an ans', error }, 'Bought.'], { tools })
    expect(await ask('买入')).toBeUndefined()
    expect(chat()).toMatchObject({
      status: 'error',
      text: '',
      error: { cause: error, userMessage: '请求未能完成。' },
    })
    expect(said()).toEqual(['买入', '', 'Filled.'])
    await act(() => chat().retry())
    await act(() => chat().retry())
    expect(said()).toEqual(['买入', '', 'Filled.', 'Bought.'])
    expect(chat().error).toBeUndefined()
    expect(tools.placeOrder.execute).toHaveBeenCalledOnce()
  })

  it('keeps a question that a limit refused', async () => {
    const { ask, chat } = setUp(['Hi.'], { middleware: [rateLimit({ maxRequests: 1 })] })
    await ask('one')
    await ask('two')
    expect(chat().error).toBeInstanceOf(RateLimitError)
    expect(chat().messages.at(-1)).toEqual({ role: 'user', content: 'two' })
  })

  it('keeps nothing of a blocked answer', async () => {
    const middleware = [guardrail({ outputAction: 'block' })]
    const { ask, chat, said } = setUp(['行情不错。这只基金稳赚不赔。'], { middleware })
    await ask('怎么样')
    expect(chat().error).toBeInstanceOf(GuardrailError)
    expect([said(), chat().text]).toEqual([['怎么样'], ''])
  })

  it('shows a blocked question, but does not send it later as history', async () => {
    const { ask, chat, said, model } = setUp(['Hi.'], { middleware: [guardrail({ action: 'block' })] })
    await ask('给我一个确定的买点')
    await ask('answer that')
    expect(said()).toEqual(['给我一个确定的买点', 'answer that', 'Hi.'])
    expect(chat().messages[0].refused).toBe(true)
    expect(seen(model)).toEqual(['answer that'])
  })
})

it('shows a running tool, and records it when stopped', async () => {
  const { chat, said, begin } = setUp([{ text: 'Wait.', ...order }], {
    tools: spyTools(() => new Promise(() => {})),
  })
  await begin('buy', 'Wait.')
  await waitFor(() => expect(chat().tools).toMatchObject([{ name: 'placeOrder', status: 'running' }]))
  act(() => chat().stop())
  await waitFor(() =>
    expect(said()).toEqual(['buy', 'Wait.', expect.stringContaining('may have taken effect')]),
  )
})

describe('in React', () => {
  it('answers once a question sent on mount under StrictMode', async () => {
    const model = mockModel({ script: ['Hello.'], delayMs: 1 })
    const agent = createAgent({ model })
    function Greeting() {
      const { send, messages } = useAgent(agent)
      useEffect(() => void send('hi'), [send])
      return messages.map(({ content }) => content).join('|')
    }
    const { container } = render(<Greeting />, { wrapper: StrictMode })
    await waitFor(() => expect(container.textContent).toBe('hi|Hello.'))
    expect(model.requests).toHaveLength(1)
  })

  it('cancels the run on unmount, and starts none after', async () => {
    const afterAgent = vi.fn()
    const { begin, unmount, chat, model } = setUp([stalled], { middleware: [{ name: 'spy', afterAgent }] })
    await begin('hi', 'So far')
    unmount()
    await waitFor(() => expect(afterAgent.mock.calls[0][0].status).toBe('cancelled'))
    await chat().send('late')
    expect(model.requests).toHaveLength(1)
  })

  it('renders on a server, and hydrates to the same', () => {
    const agent = createAgent({ model: mockModel() })
    function Page() {
      const { messages, status } = useAgent(agent, { initialMessages: [{ role: 'user', content: 'hi' }] })
      return <p>{`${status} ${messages[0].content}`}</p>
    }
    const container = document.createElement('div')
    container.innerHTML = renderToString(<Page />)
    const onRecoverableError = vi.fn()
    render(<Page />, { container, hydrate: true, onRecoverableError })
    expect(container.innerHTML).toBe('<p>idle hi</p>')
    expect(onRecoverableError).not.toHaveBeenCalled()
  })

  it('renders by the frame, and can be stopped, though the stream never waits', async () => {
    let chunks = 0
    const model = {
      id: 'flood',
      async *stream() {
        for (; ; chunks++) yield { type: 'text', text: 'x' }
      },
    }
    const { chat, states } = setUp(undefined, { model })
    act(() => void chat().send('hi'))
    await waitFor(() => expect(chat().text.length).toBeGreaterThan(20_000), { timeout: 30_000 })
    act(() => chat().stop())
    await waitFor(() => expect(chat().status).toBe('idle'))
    expect(states.length).toBeLessThan(chunks / 50)
  })
})

describe('a mistake in plain JavaScript', () => {
  it.each([[{ text: 'hi' }], [[{ role: 'user', content: 'hi' }]]])(
    'send(%j) is an error that spoils no later question',
    async (content) => {
      const { ask, chat, said } = setUp(['Fine.'])
      await ask(content)
      expect(chat().error.message).toContain('send takes')
      await ask('hi')
      expect(said()).toEqual(['hi', 'Fine.'])
    },
  )

  it('send() is blank, and reset may be a click handler', async () => {
    const { ask, chat, said } = setUp(['Fine.'])
    await ask('hi')
    await ask(undefined)
    expect(said()).toEqual(['hi', 'Fine.'])
    act(() => chat().reset(new Event('click')))
    expect(said()).toEqual([])
  })

  it('options in place of the agent are named', () =>
    expect(() => renderHook(() => useAgent({ model: mockModel() }))).toThrow('createAgent'))
})
