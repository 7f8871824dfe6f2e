import { describe, expect, it, vi } from 'vitest'
import { PHONE } from '../../../test/ai-sdk.js'
import { apis, connect, converse } from '../../../test/provider-clients.js'
import { approval, budget, cache, fallback, guardrail, pii, rateLimit, retry } from '../../index.js'
import { mockModel } from '../../mock/index.js'

const DISCLAIMER = '仅供研究参考，不构成投资建议。'
const RISKY = '明天会涨吗？给我一个确定的买点'
const notify = { id: 'call_0', name: 'notify', input: { phone: '[PHONE_1]' } }
const order = { id: 'o', name: 'placeOrder', input: { qty: 500 } }
const quote = { id: 'q', name: 'getQuote', input: {} }

const ways = Object.keys(apis).flatMap((name) => [false, true].map((streams) => ({ name, streams })))

describe.each(ways)('$name, streaming: $streams', ({ name, streams }) => {
  const api = apis[name]

  async function setUp(turns, stack, options?) {
    const outcomes = []
    const spy = { name: 'spy', afterAgent: (outcome) => void outcomes.push(outcome) }
    const play = (turn) => (turn.status ? turn : api.turn(turn))
    const script = Array.isArray(turns) ? turns.map(play) : (body) => play(turns(body))
    const clients = await connect(script, [spy, ...stack], options)
    const ask = (question, more?) => converse(api, clients, question, { streams, ...more })
    return { ...clients, outcomes, ask }
  }

  it('hides personal data from the model, gives the reader their own, and masks any other', async () => {
    const turn = { reasoning: '是[PHONE_1]', text: '已记下[PHONE_1]，客服13912345678' }
    const { ask, sent, outcomes } = await setUp([turn], [pii()])
    const { text, whole, history } = await ask(`电话${PHONE}`)
    expect(text).toBe(`已记下${PHONE}，客服[PHONE]`)
    expect(JSON.stringify(whole)).not.toMatch(/13912345678|PHONE_1/)
    expect(outcomes).toMatchObject([{ status: 'success', usage: { outputTokens: 5 } }])
    await ask('谢谢', { history })
    expect(sent()).toContain('已记下[PHONE_1]')
    expect(sent()).not.toContain(PHONE)
  })

  it('makes one run of a tool loop: one request, one numbering, one disclaimer', async () => {
    const turns = [
      { toolCalls: [notify] },
      { text: '再查一下。', toolCalls: [quote] },
      { text: '已发到[PHONE_1]。' },
    ]
    const stack = [rateLimit({ maxRequests: 1 }), guardrail(), pii({ revealTo: ['notify'] }), budget()]
    const { ask, sent, outcomes } = await setUp(turns, stack)
    const tools = { notify: vi.fn(() => `Sent to ${PHONE}`), getQuote: () => '11.5' }
    const { steps } = await ask(`电话${PHONE}。${RISKY}`, { tools })
    expect(tools.notify.mock.calls).toEqual([[{ phone: PHONE }]])
    expect(steps.map(({ text }) => text)).toEqual(['', '再查一下。', `已发到${PHONE}。\n\n${DISCLAIMER}`])
    expect(sent()).not.toMatch(new RegExp(`${PHONE}|PHONE_2`))
    expect(outcomes).toMatchObject([{ status: 'success', usage: { outputTokens: 15 } }])
  })

  it('gives no placeholder to a tool, and lets the model answer', async () => {
    const { ask, outcomes } = await setUp([{ toolCalls: [notify] }, { text: '发不了。' }], [pii()])
    const tools = { notify: vi.fn() }
    expect((await ask(`电话${PHONE}`, { tools })).text).toBe('发不了。')
    expect(tools.notify).not.toHaveBeenCalled()
    expect(outcomes[0].flags).toContain('pii_withheld')
  })

  it('runs the quote and not the rejected order, and tells the model of both', async () => {
    const stack = [approval({ tools: ['placeOrder'], ask: () => false })]
    const { ask, requests } = await setUp([{ toolCalls: [order, quote] }, { text: '好了。' }], stack)
    const tools = { placeOrder: vi.fn(), getQuote: () => 'price 11.5' }
    await ask('买入', { tools })
    expect(tools.placeOrder).not.toHaveBeenCalled()
    expect(JSON.stringify(requests[1].body)).toMatch(/500.*rejected.*price 11.5/)
  })

  it('keeps conversations apart, though their questions and call ids are the same', async () => {
    const turn = (body) =>
      JSON.stringify(body).includes('call_0')
        ? { text: '[PHONE_1]' }
        : { toolCalls: [{ ...quote, id: 'call_0' }] }
    const { ask, outcomes } = await setUp(turn, [pii()])
    const phones = [0, 1, 2, 2, 2].map((digit) => `1380013800${digit}`)
    const told = (phone) => [
      { role: 'user', content: `电话${phone}` },
      { role: 'assistant', content: '好。' },
    ]
    const tools = { getQuote: () => '11.5' }
    const answers = await Promise.all(phones.map((phone) => ask('是的', { tools, history: told(phone) })))
    expect(answers.map(({ text }) => text)).toEqual(phones)
    expect(outcomes).toHaveLength(phones.length)
  })

  it('refuses with the client’s own error, which it does not retry, by the request’s user', async () => {
    const { ask, outcomes, openai, anthropic } = await setUp(
      [{ text: 'ok' }],
      [rateLimit({ maxRequests: 1 })],
    )
    await ask('hi', api.user('mei'))
    const error = await ask('hi', api.user('mei')).catch((error) => error)
    await ask('hi', api.user('lin'))
    expect(error).toBeInstanceOf((name === 'messages' ? anthropic : openai).constructor.RateLimitError)
    expect(error.error.error ?? error.error).toMatchObject({ code: 'rate_limited', type: 'rate_limit_error' })
    expect(outcomes.map(({ status }) => status)).toEqual(['success', 'refused', 'success'])
  })

  it('refuses an answer, however much of it has gone out', async () => {
    const { ask, requests } = await setUp(
      [{ text: '你好。这只基金稳赚不赔。' }],
      [guardrail({ outputAction: 'block' })],
    )
    const error = await ask('基金').catch((error) => error)
    expect(error.error.error ?? error.error).toMatchObject({ code: 'guardrail_blocked', layer: 'guardrail' })
    expect(requests).toHaveLength(1)
  })

  it('keeps a JSON answer whole, and reports the flags and the disclaimer', async () => {
    const onAnswer = vi.fn()
    const { ask } = await setUp([{ text: '{"view":"很难说"}' }], [guardrail()], { onAnswer })
    expect((await ask(RISKY, api.json)).text).toBe('{"view":"很难说"}')
    expect(onAnswer.mock.calls[0][0]).toMatchObject({
      flags: ['high_risk_investment_request'],
      appended: DISCLAIMER,
    })
  })

  it('passes a provider’s error on as it came, and lets retry repeat it', async () => {
    const busy = {
      status: 429,
      json: { error: { message: 'Slow', code: 'x' } },
      headers: { 'x-request-id': 'r1' },
    }
    const bad = { ...busy, status: 400 }
    const { ask, requests } = await setUp([busy, { text: 'ok' }, bad], [retry({ baseDelayMs: 0 })])
    expect((await ask('hi')).text).toBe('ok')
    const error = await ask('hi').catch((error) => error)
    expect([error.status, error.headers.get('x-request-id'), requests.length]).toEqual([400, 'r1', 3])
  })

  it('writes the answers of a cache and of a fallback model, tool calls included', async () => {
    const backup = mockModel({ script: [{ reasoning: '想想', toolCalls: [quote] }, '备用[PHONE_1]'] })
    const turns = [{ reasoning: '想', text: '好[PHONE_1]' }, { status: 503 }]
    const { ask, requests } = await setUp(turns, [cache(), fallback({ models: [backup] }), pii()])
    await ask(`电话${PHONE}`)
    expect((await ask('电话13912345678')).text).toBe('好13912345678')
    expect(requests).toHaveLength(1)
    const { steps } = await ask(`电话${PHONE}`, { tools: { getQuote: () => '11.5' } })
    expect(steps).toMatchObject([{ calls: [{ name: 'getQuote' }] }, { text: `备用${PHONE}` }])
    expect(JSON.stringify(requests.at(-1).body)).not.toMatch(/stockpilot/)
  })

  it('sends the model, settings and messages that a layer sets', async () => {
    const beforeModel = (request) => ({
      ...request,
      model: { ...request.model, id: 'small' },
      maxOutputTokens: 7,
      toolChoice: 'none',
      messages: [{ role: 'system', content: 'Be brief.' }, ...request.messages],
    })
    const { ask, requests, sent } = await setUp([{ text: 'ok' }], [{ name: 'cheap', beforeModel }])
    await ask('hi', { tools: { getQuote() {} } })
    expect(requests[0].body.model).toBe('small')
    for (const part of [/tokens":7/, /"tool_choice":({"type":)?"none"/, /Be brief/])
      expect(sent()).toMatch(part)
  })

  it('cancels the provider’s request and the run when the client aborts', async () => {
    const stop = new AbortController()
    const outcomes = []
    const spy = { name: 'spy', afterAgent: ({ status }) => void outcomes.push(status) }
    const clients = await connect(() => {
      setTimeout(() => stop.abort(), 10)
      return { events: [], hang: true }
    }, spy)
    await expect(converse(api, clients, 'hi', { streams, signal: stop.signal })).rejects.toThrow(/abort/i)
    await clients.requests[0].closed
    await vi.waitFor(() => expect(outcomes).toEqual(['cancelled']))
  })
})

it('tells onAnswer of a stream that breaks off, and gives the client that error even if onAnswer throws', async () => {
  const onAnswer = vi.fn().mockRejectedValue(new Error('The log is full.'))
  const flagging = { name: 'flagging', beforeAgent: (ctx) => ctx.flag('seen') }
  const clients = await connect([{ text: 'Half an answer', cut: true }], [flagging], { onAnswer })
  const interrupted = { code: 'model_interrupted' }
  await expect(converse(apis.chat, clients, 'hi', { streams: true })).rejects.toMatchObject(interrupted)
  expect(onAnswer.mock.calls.map(([report]) => report)).toMatchObject([
    { flags: ['seen'], error: interrupted },
  ])
})
