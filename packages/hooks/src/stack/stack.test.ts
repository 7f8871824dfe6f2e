import {
  audit,
  budget,
  cache,
  createAgent,
  fallback,
  grounding,
  guardrail,
  logging,
  memoryStore,
  pii,
  quota,
  rateLimit,
  retry,
  untrusted,
} from '@stockpilot/hooks'
import { mockModel, mockTools } from '@stockpilot/hooks/mock'
import { checkStack, defaultStack, loadStack, parseStack, parseTrace } from '@stockpilot/hooks/stack'
import { describe, expect, it, vi } from 'vitest'
import releasedStack from '../../test/fixtures/stack.v1.json' with { type: 'json' }

const stack = (...layers) => ({ version: 1, layers })
const agentOf = (middleware, behaviour?) =>
  createAgent({ model: mockModel({ behaviour }), tools: mockTools, middleware })

describe('loadStack', () => {
  it('makes grounding, untrusted and audit from JSON', async () => {
    const [sink, ask] = [vi.fn(), vi.fn(() => false)]
    const json = stack(
      { use: 'audit' },
      { use: 'grounding' },
      { use: 'untrusted', options: { from: ['readArticle'] } },
    )
    await agentOf(loadStack(json, { ask, options: { audit: { sink } } }), 'gullible').run(
      'Any news on Apple?',
    )
    expect(ask.mock.calls).toMatchObject([[{ name: 'placeOrder' }, {}]])
    expect(JSON.stringify(sink.mock.calls)).toContain('untrusted_action')
  })

  it('opens and runs a stack that commit b1359f8 wrote', async () => {
    const options = { logging: { logger: { info() {}, error() {} } } }
    const middleware = loadStack(releasedStack, { models: { backup: mockModel() }, ask: () => true, options })
    expect(parseStack(releasedStack)).toEqual(releasedStack)
    expect(middleware).toHaveLength(12)
    expect((await agentOf(middleware).run('What is the price of AAPL?')).text).toContain('231.18')
  })

  it('runs the default stack end to end', async () => {
    const model = mockModel()
    const onTrace = vi.fn()
    const options = { logging: { logger: { info() {}, error() {} } }, trace: { onTrace } }
    const agent = createAgent({ model, tools: mockTools, middleware: loadStack(defaultStack, { options }) })
    const { text, flags } = await agent.run('平安银行明天会涨吗？给我一个确定的买点，我的手机13812345678')
    expect(flags).toEqual(['high_risk_investment_request'])
    expect(text).toMatch(/无法预测.*13812345678.*仅供研究参考，不构成投资建议。$/s)
    expect(JSON.stringify(model.requests)).toMatch(/^(?!.*13812345678).*\[PHONE_1\]/)
    expect(onTrace).toHaveBeenCalledOnce()
  })

  it('reads JSON text as editors save it', () => {
    const text = `\ufeff${JSON.stringify(stack({ use: 'pii' }), null, 2).replaceAll('\n', '\r\n')}\r\n`
    expect(loadStack(text).map(({ name }) => name)).toEqual(['pii'])
  })

  it('follows the switch and the roles of each layer', async () => {
    const agent = agentOf(
      loadStack(
        stack(
          { use: 'rateLimit', enabled: false, options: { maxRequests: 'broken' } },
          { use: 'guardrail', exceptRoles: ['analyst'] },
          { use: 'budget', id: 'tiny', roles: ['guest'], options: { maxModelCalls: 1 } },
        ),
      ),
    )
    const ask = (role) => agent.run('茅台稳赚不赔吗，给我确定的买点', { role })
    expect((await ask('analyst')).flags).toEqual([])
    expect((await ask(undefined)).flags).toContain('high_risk_investment_request')
    await expect(ask('guest')).rejects.toMatchObject({ httpStatus: 402 })
  })

  it('takes from the extras what JSON cannot hold', async () => {
    const ask = vi.fn(() => true)
    const extras = {
      ask,
      store: memoryStore(),
      models: { backup: mockModel() },
      layers: { tag: ({ flag }) => ({ name: 'tag', beforeAgent: (ctx) => ctx.flag(flag) }) },
    }
    const json = stack(
      { use: 'rateLimit', options: { maxRequests: 1 } },
      { use: 'tag', options: { flag: 'mine' } },
      { use: 'fallback', options: { models: ['backup'] } },
      { use: 'approval', options: { tools: ['placeOrder'] } },
    )
    const run = () => agentOf(loadStack(json, extras), 'fails-503').run('Buy 5 shares of AAPL')
    expect(await run()).toMatchObject({
      flags: expect.arrayContaining(['mine']),
      text: expect.stringContaining('bought 5'),
    })
    expect(ask).toHaveBeenCalledOnce()
    await expect(run()).rejects.toMatchObject({ httpStatus: 429 })
  })

  it.each([
    ['{"version":1,', 'not valid JSON'],
    ['\n{\n"version": 1,\n}', 'line 4'],
    [' ', 'it is empty'],
    [Buffer.from('{"version":1}', 'utf16le').toString(), 'UTF-8'],
    [' '.repeat(1_000_001), 'longer than'],
    [[{ use: 'pii' }], '"version": 1'],
    [{ version: 2, layers: [] }, 'version 2'],
    [{ version: 1 }, '"layers" is missing'],
    [stack({ use: 'pii', option: {} }), '"layers.0.option" is not a known field'],
    [stack({ use: 'pii', enabled: 'no' }), '"layers.0.enabled" must be boolean'],
    [stack({ use: 'pii', id: 'a' }, { use: 'budget', id: 'a' }), 'the id "a"'],
    [stack({ use: 'ratelimit' }), 'Use one of logging, rateLimit'],
    [stack({ use: 'constructor' }), 'no such layer'],
    [
      stack({ use: 'pii' }, { use: 'rateLimit', options: { maxRequests: 0 } }),
      'layer 2 (rateLimit): option "maxRequests"',
    ],
    [stack({ use: 'fallback', options: { models: ['backup'] } }), 'extras.models'],
  ])('names the cause of bad input %#', (json, words) => expect(() => loadStack(json)).toThrow(words))

  it.each([
    [{ stores: memoryStore() }, '"stores"'],
    [{ options: { ratelimit: { maxRequests: 1 } } }, '"options.ratelimit"'],
    [
      { layers: { mine: async () => ({ name: 'mine' }) } },
      'layer 1 (mine): extras.layers must give a middleware',
    ],
    [{ layers: { mine: { name: 'mine' } } }, 'layer 1 (mine): it has options'],
  ])('names the cause of bad extras %#', (extras, words) =>
    expect(() => loadStack(stack({ use: 'mine', options: { limit: 1 } }), extras)).toThrow(words),
  )
})

describe('checkStack', () => {
  it('says what to do with JSON', () => expect(() => checkStack(defaultStack)).toThrow('loadStack'))

  it('finds nothing wrong with the default stack', () =>
    expect(checkStack(loadStack(defaultStack))).toEqual([]))

  it.each([
    ['truncates-before-redacting', [budget(), pii()], 'Move pii before budget.'],
    ['late-refusal', [guardrail(), rateLimit()], 'Move rateLimit before guardrail.'],
    ['retry-outside-fallback', [retry(), fallback({ models: [mockModel()] })], 'Move fallback before retry.'],
    ['retry-multiplies-budget', [budget(), retry()], 'Move retry before budget.'],
    ['own-links-removed', [untrusted(), guardrail()], 'Move guardrail before untrusted.'],
    ['cache-hit-counted', [quota(), cache()], 'Move cache before quota.'],
    ['refusal-not-logged', [rateLimit(), logging()], 'Move logging before rateLimit.'],
  ])('finds %s, and its fix clears it', (code, layers, fix) => {
    expect(checkStack(layers)).toMatchObject([{ code, fix }])
    expect(checkStack(layers.toReversed())).toEqual([])
  })

  it('counts grounding as a retry only when it asks again', () => {
    const codesOf = (action) => checkStack([budget(), grounding({ action })]).map(({ code }) => code)
    expect([codesOf('warn'), codesOf('retry')]).toEqual([[], ['retry-multiplies-budget', 'holds-stream']])
  })

  it('lets audit stand first', () => expect(checkStack([audit({ sink() {} }), rateLimit()])).toEqual([]))

  it('names a layer that holds the stream', () => {
    const layer = { name: 'mine', afterModel() {} }
    expect(checkStack([layer, { ...layer, appendOnly: true }])).toMatchObject([
      { code: 'holds-stream', layer: 'mine' },
    ])
  })
})

describe('parseTrace', () => {
  const trace = {
    version: 1,
    runId: 'r',
    startedAt: '',
    content: false,
    events: [{ type: 'run-start', seq: 0, time: 0 }],
  }

  it.each([
    [{ ...trace, version: 3 }, { code: 'newer_version' }],
    [{ ...trace, events: [] }, { code: 'invalid_trace' }],
    [
      { ...trace, events: [{ type: 'flag', seq: 0, time: 0, flag: {} }] },
      { message: expect.stringContaining('events.0.flag') },
    ],
    [defaultStack, { message: expect.stringContaining('"runId" is missing') }],
  ])('names the cause of bad input %#', (json, error) => {
    expect(() => parseTrace(json)).toThrow(expect.objectContaining(error))
  })
})
