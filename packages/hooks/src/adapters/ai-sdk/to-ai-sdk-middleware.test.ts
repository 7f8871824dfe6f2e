import { APICallError, generateText, Output, streamText, wrapLanguageModel } from 'ai'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { hosts, PHONE, provide } from '../../../test/ai-sdk.js'
import {
  cache,
  fallback,
  GuardrailError,
  guardrail,
  pii,
  RateLimitError,
  rateLimit,
  retry,
  when,
} from '../../index.js'
import { fromAiSdk, toAiSdkMiddleware } from './index.js'

const guarded = (model, stack) => wrapLanguageModel({ model, middleware: toAiSdkMiddleware(stack) })
const as = (userId, role) => ({ stockpilot: { userId, role } })
const DISCLAIMER = '仅供研究参考，不构成投资建议。'

describe.each(Object.entries(hosts))('%s', (_, ask) => {
  it('hides personal data from the model and gives it back to the reader', async () => {
    const { model, sent } = await provide([{ reasoning: '是[PHONE_1]', text: [...'已记下[PHONE_1]，谢谢'] }])
    const { text, steps, usage } = await ask({ model: guarded(model, pii()), prompt: `电话${PHONE}` })
    expect(sent()).toContain('电话[PHONE_1]')
    expect(text).toBe(`已记下${PHONE}，谢谢`)
    expect(steps[0]).toMatchObject({
      reasoningText: `是${PHONE}`,
      finishReason: 'stop',
      response: { id: 'chatcmpl-1' },
    })
    expect(usage).toMatchObject({ inputTokens: 10, outputTokens: 5 })
  })

  it('lets no raw chunk or response body carry unfiltered text', async () => {
    const { model } = await provide([{ text: `请拨打${PHONE}` }])
    const include = { rawChunks: true, responseBody: true, requestBody: true }
    const result = await ask({ model: guarded(model, pii()), prompt: '客服', include })
    expect(result.text).toBe('请拨打[PHONE]')
    expect(JSON.stringify(result)).not.toContain(PHONE)
    expect(JSON.stringify(await ask({ model, prompt: '客服', include }))).toContain(PHONE)
  })

  it('adds the rule and the disclaimer, and reports the flags', async () => {
    const { model, requests } = await provide([{ text: '很难说。' }])
    const { text, steps } = await ask({
      model: guarded(model, guardrail()),
      prompt: '明天会涨吗？给我一个确定的买点',
    })
    expect(requests[0].body.messages[0].role).toBe('system')
    expect(text).toMatch(new RegExp(`^很难说。\\s*${DISCLAIMER}$`))
    expect(steps[0].providerMetadata.stockpilot.flags).toEqual(['high_risk_investment_request'])
  })

  it('refuses with our error, once, by the user and role in providerOptions', async () => {
    const { model, requests, sent } = await provide([{ text: 'ok' }])
    const beforeAgent = vi.fn()
    const limit = when((run) => run.role !== 'analyst', rateLimit({ maxRequests: 1 }))
    const options = { model: guarded(model, [{ name: 'spy', beforeAgent }, limit]), prompt: 'hi' }
    await ask({ ...options, providerOptions: as('mei') })
    await expect(ask({ ...options, providerOptions: as('mei') })).rejects.toBeInstanceOf(RateLimitError)
    await ask({ ...options, providerOptions: as('mei', 'analyst') })
    await ask({ ...options, providerOptions: as('lin') })
    expect(beforeAgent).toHaveBeenCalledTimes(4)
    expect(requests).toHaveLength(3)
    expect(sent()).not.toContain('mei')
  })

  it('refuses an answer with our error', async () => {
    const { model, requests } = await provide([{ text: ['你好。', '这只基金稳赚不赔。'] }])
    const options = { model: guarded(model, guardrail({ outputAction: 'block' })), prompt: '基金' }
    await expect(ask(options)).rejects.toBeInstanceOf(GuardrailError)
    expect(requests).toHaveLength(1)
  })

  it('names a misspelt run option', async () => {
    const { model } = await provide([{ text: 'ok' }])
    const providerOptions = { stockpilot: { userID: 'mei' } }
    await expect(ask({ model: guarded(model, []), prompt: 'hi', providerOptions })).rejects.toThrow(/userID/)
  })

  it('tells a second stack who asks', async () => {
    const { model } = await provide([{ text: 'ok' }])
    const beforeAgent = vi.fn()
    const middleware = [toAiSdkMiddleware(pii()), toAiSdkMiddleware({ name: 'spy', beforeAgent })]
    await ask({ model: wrapLanguageModel({ model, middleware }), prompt: 'hi', providerOptions: as('mei') })
    expect(beforeAgent.mock.calls[0][0].userId).toBe('mei')
  })

  it('keeps a provider’s error, so that the host and retry can both repeat it', async () => {
    const busy = { status: 429, headers: { 'retry-after': '0' } }
    const { model } = await provide([busy, busy, { text: 'host' }, busy, { text: 'ours' }])
    const error = await ask({ model: guarded(model, pii()), prompt: 'hi', maxRetries: 0 }).catch(
      (error) => error,
    )
    expect(APICallError.isInstance(error)).toBe(true)
    expect((await ask({ model: guarded(model, pii()), prompt: 'hi' })).text).toBe('host')
    expect((await ask({ model: guarded(model, retry()), prompt: 'hi', maxRetries: 0 })).text).toBe('ours')
  })

  it('gives a fallback model the host’s settings, but not its headers or personal data', async () => {
    const first = await provide([{ status: 503 }])
    const second = await provide([{ text: 'ok' }])
    const model = guarded(first.model, [pii(), fallback({ models: [fromAiSdk(second.model)] })])
    const { text } = await ask({
      model,
      prompt: `电话${PHONE}`,
      seed: 7,
      headers: { 'x-key': 'k' },
      maxRetries: 0,
    })
    expect(text).toBe('ok')
    expect(first.requests[0].headers['x-key']).toBe('k')
    expect(second.requests[0].headers['x-key']).toBeUndefined()
    expect(second.requests[0].body).toMatchObject({ seed: 7, messages: [{ content: '电话[PHONE_1]' }] })
  })

  it('answers from the cache, unless a setting differs', async () => {
    const { model, requests } = await provide([{ text: 'ok' }])
    const options = { model: guarded(model, cache()), prompt: 'hi', providerOptions: as('mei') }
    await ask(options)
    expect((await ask(options)).text).toBe('ok')
    expect(requests).toHaveLength(1)
    await ask({ ...options, topP: 0.1 })
    expect(requests).toHaveLength(2)
  })

  it('keeps a structured answer parseable, with the disclaimer beside it', async () => {
    const answer = { view: '明天的走势很难说，还要看成交量"}', odds: [1] }
    const { model, requests } = await provide([{ text: [...JSON.stringify(answer)] }])
    const output = Output.object({ schema: z.object({ view: z.string(), odds: z.array(z.number()) }) })
    const { text, steps } = await ask({
      model: guarded(model, guardrail()),
      prompt: '给我一个确定的买点',
      output,
    })
    expect(requests[0].body.response_format.type).toBe('json_schema')
    expect(JSON.parse(text)).toEqual(answer)
    expect(steps[0].providerMetadata.stockpilot.appended).toBe(DISCLAIMER)
  })

  it('gives the answer of a layer that rewrites it', async () => {
    const { model } = await provide([{ text: ['a', 'b'] }])
    const shout = {
      name: 'shout',
      afterModel: (response) => ({ ...response, text: response.text.toUpperCase() }),
    }
    expect((await ask({ model: guarded(model, shout), prompt: 'hi' })).text).toBe('AB')
  })
})

describe('streams', () => {
  const spy = () => {
    const outcomes = []
    return { outcomes, name: 'spy', afterAgent: ({ status }) => void outcomes.push(status) }
  }

  it.each([[['Hello there. ']], [[]]])(
    'cancelling the stream after %j cancels the model and the run',
    async (text) => {
      const { model, requests } = await provide([{ text, hang: true }])
      const layer = spy()
      const prompt = [{ role: 'user', content: [{ type: 'text', text: 'hi' }] }]
      const { stream } = await guarded(model, [layer, pii()]).doStream({ prompt })
      const reader = stream.getReader()
      if (text.length) expect((await reader.read()).value.type).toBe('stream-start')
      await reader.cancel()
      await requests[0].closed
      await vi.waitFor(() => expect(layer.outcomes).toEqual(['cancelled']))
    },
  )

  it('flows before the model has finished, and stops on the host’s abort', async () => {
    const { model, requests } = await provide([{ text: '你好，世界。', hang: true }])
    const layer = spy()
    const stop = new AbortController()
    const result = streamText({
      model: guarded(model, [layer, guardrail(), pii()]),
      prompt: 'hi',
      abortSignal: stop.signal,
    })
    const types = []
    for await (const { type } of result.stream) {
      types.push(type)
      if (type === 'text-delta') stop.abort()
    }
    expect(types.at(-1)).toBe('abort')
    await requests[0].closed
    await vi.waitFor(() => expect(layer.outcomes).toEqual(['cancelled']))
  })

  it('calls no model once the host has aborted', async () => {
    const { model, requests } = await provide([{ text: 'ok' }])
    const abortSignal = AbortSignal.abort()
    await expect(generateText({ model: guarded(model, pii()), prompt: 'hi', abortSignal })).rejects.toBe(
      abortSignal.reason,
    )
    expect(requests).toHaveLength(0)
  })

  it('shows nothing of an attempt that timed out, and closes it', async () => {
    const { model, requests } = await provide([{ text: '138001', hang: true }, { text: '好的。' }])
    const stop = new AbortController()
    const again = {
      name: 'again',
      appendOnly: true,
      onEvent: ({ type }) => type === 'model-chunk' && queueMicrotask(() => stop.abort()),
      wrapModelCall: (request, next) => next(request, { signal: stop.signal }).catch(() => next(request)),
    }
    expect((await hosts.streamText({ model: guarded(model, [pii(), again]), prompt: 'hi' })).text).toBe(
      '好的。',
    )
    await requests[0].closed
  })

  it('discards what a filter holds when an error part arrives', async () => {
    const { model } = await provide([{ text: '电话138001', error: { message: 'Broken', code: 400 } }])
    const onError = vi.fn()
    let text = ''
    for await (const delta of streamText({ model: guarded(model, pii()), prompt: 'hi', onError }).textStream)
      text += delta
    expect(text).not.toMatch(/\d/)
    expect(onError.mock.calls[0][0].error.message).toBe('Broken')
  })
})
