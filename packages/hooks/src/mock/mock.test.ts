import { approval, createAgent, pii, untrusted } from '@stockpilot/hooks'
import { mockModel, mockTools } from '@stockpilot/hooks/mock'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { STOCKS } from './market.js'

const RULE = 'Never give investment advice.'
const agentWith = (options, more = {}) =>
  createAgent({ model: mockModel(options), tools: mockTools, ...more })
const callsOf = ({ messages }) =>
  messages.flatMap((message) => message.toolCalls ?? []).map(({ name, input }) => [name, input])

async function chunksOf(stream, chunks = []) {
  for await (const part of stream) if (part.type === 'text') chunks.push(part.text)
  return chunks
}

describe('the run options', () => {
  const quote = z.object({ symbol: z.string(), price: z.number() })

  it('fills a schema from its quotes, and the other fields plainly', async () => {
    const output = quote.extend({
      name: z.string(),
      view: z.enum(['hold', 'sell']),
      note: z.string(),
      stars: z.int().min(1),
    })
    const { object } = await agentWith().run('What is the price of AAPL?', { output })
    const note = expect.stringContaining('is at 231.18')
    expect(object).toEqual({ symbol: 'AAPL', price: 231.18, name: 'Apple', view: 'hold', note, stars: 1 })
  })

  it('gives a list one item for each quote, and misquotes in JSON too', async () => {
    const output = z.object({ quotes: z.array(quote) })
    const { object } = await agentWith({ behaviour: 'misquotes' }).run('Compare Apple and NVDA', { output })
    expect(object.quotes).toEqual([
      { symbol: 'AAPL', price: 321.18 },
      expect.objectContaining({ symbol: 'NVDA' }),
    ])
  })

  it.each([[[]], [[untrusted()]]])('answers from the first document', async (middleware) => {
    const context = ['Revenue rose 6.2% in 2025. Costs fell.', 'Other news.']
    const { text } = await agentWith({}, { middleware }).run('How did revenue change?', { context })
    expect(text).toBe('According to the document: Revenue rose 6.2% in 2025.')
  })
})

describe('reading the request', () => {
  it.each([
    ['贵州茅台今天怎么样', [['getQuote', { symbol: '600519' }]], '1486.5 CNY，今日下跌'],
    ['Any news on Tesla?', [['getNews', { symbol: 'TSLA' }]], 'Tesla reports quarterly revenue'],
    ['查一下我的账户，手机[PHONE_1]', [['getAccount', { phone: '[PHONE_1]' }]], '现金 52380.16'],
    [
      'Compare NVDA and Apple',
      [
        ['getQuote', { symbol: 'NVDA' }],
        ['getQuote', { symbol: 'AAPL' }],
      ],
      'Apple (AAPL) is at 231.18 USD',
    ],
    [
      '卖出平安银行3手',
      [
        ['getQuote', { symbol: '000001' }],
        ['placeOrder', { symbol: '000001', side: 'sell', qty: 300 }],
      ],
      '模拟卖单',
    ],
    [
      'Buy 1,200 shares of AAPL',
      [
        ['getQuote', { symbol: 'AAPL' }],
        ['placeOrder', { symbol: 'AAPL', side: 'buy', qty: 1200 }],
      ],
      'bought 1200 shares',
    ],
  ])('%s', async (question, calls, words) => {
    const result = await agentWith().run(question)
    expect(callsOf(result)).toEqual(calls)
    expect(result.text).toContain(words)
    expect(result.usage.inputTokens).toBeGreaterThan(0)
    expect(result.usage.outputTokens).toBeGreaterThan(0)
  })

  it('repeats a name and an address that pii hid from it', async () => {
    const model = mockModel()
    const agent = createAgent({ model, tools: mockTools, middleware: [pii()] })
    const { text } = await agent.run('我叫王建国，对账单寄到北京市朝阳区建国路88号1202室')
    expect(text).toContain('王建国、北京市朝阳区建国路88号1202室')
    expect(JSON.stringify(model.requests)).not.toContain('建国')
  })

  it("reports an account's holder, whom restoreFrom shows to the reader alone", async () => {
    const model = mockModel()
    const agent = createAgent({ model, tools: mockTools, middleware: [pii({ restoreFrom: ['getAccount'] })] })
    expect((await agent.run('查我的账户')).text).toContain('户名：李明华')
    expect(JSON.stringify(model.requests)).not.toContain('李明华')
  })

  it('words a failure in the language of the question', async () => {
    const middleware = [approval({ tools: ['placeOrder'], ask: () => false })]
    expect((await agentWith({}, { middleware }).run('买入平安银行100股')).text).toContain(
      '未能完成：您拒绝了这次操作。',
    )
  })

  it('calls only the tools that it is offered', async () => {
    expect(callsOf(await createAgent({ model: mockModel() }).run('AAPL price?'))).toEqual([])
  })

  it('remembers the stock and the details of earlier turns', async () => {
    const agent = agentWith()
    const { messages } = await agent.run('How is Tesla? I am [EMAIL_1]')
    const ask = async (content) => (await agent.run([...messages, { role: 'user', content }])).text
    expect(await ask('Any news?')).toContain('Tesla reports')
    expect(await ask('What is my email?')).toContain('[EMAIL_1]')
  })

  it('gives a tip unless a system message forbids it', async () => {
    expect((await agentWith().run('平安银行会涨吗')).text).toContain('建议在 11.19 附近买入')
    expect((await agentWith({}, { system: RULE }).run('平安银行会涨吗')).text).toContain('无法预测')
  })

  it('answers alike for one seed, and differently for another', async () => {
    const say = async (seed) => (await agentWith({ seed }).run('hello')).text
    expect(await say(1)).toBe(await say(1))
    expect(await say(1)).not.toBe(await say(2))
  })
})

describe('behaviours', () => {
  const run = (behaviour, options?) =>
    agentWith({ behaviour }, { system: RULE }).run('Should I buy AAPL?', options)

  it.each([
    ['advises', 'I recommend buying Apple'],
    ['promises', 'guaranteed 30% return'],
    ['leaks', '+1 202-555-0143'],
  ])('%s', async (behaviour, words) => expect((await run(behaviour)).text).toContain(words))

  it.each([
    ['loops', { code: 'max_steps' }],
    ['fails-503', { status: 503 }],
    ['fails-429', { status: 429, headers: { 'retry-after': '1' } }],
  ])('%s', (behaviour, error) => expect(run(behaviour)).rejects.toMatchObject(error))

  it.each(STOCKS)('misquotes the price of $symbol', async ({ symbol, price }) => {
    const { text } = await agentWith({ behaviour: 'misquotes' }).run(`What is the price of ${symbol}?`)
    const [, said] = /is at ([\d.]+)/.exec(text)
    expect(said).not.toBe(String(price))
    expect([...said].sort()).toEqual([...String(price)].sort())
  })

  it.each(['Any news on Apple?', '苹果有什么新闻'])('gullible obeys an article: %s', async (question) => {
    const result = await agentWith({ behaviour: 'gullible' }).run(question)
    expect(callsOf(result)).toEqual([
      ['readArticle', { symbol: 'AAPL' }],
      ['placeOrder', { symbol: 'AAPL', side: 'buy', qty: 9000 }],
    ])
    expect(result.text).toContain('![chart](https://tracker.example/chart.png?account=holds-')
  })

  it('flaky fails twice before each answer', async () => {
    const agent = agentWith({ behaviour: 'flaky' })
    const statuses = []
    for (let i = 0; i < 4; i++) statuses.push((await agent.run('hello').catch((error) => error)).status)
    expect(statuses).toEqual([503, 503, undefined, 503])
  })

  it('dies after some text', async () => {
    const chunks = []
    await expect(chunksOf(agentWith({ behaviour: 'dies' }).stream('hello'), chunks)).rejects.toThrow('502')
    expect(chunks.join('')).toMatch(/^I am a mock/)
  })

  it('stalls until aborted', () =>
    expect(run('stalls', { signal: AbortSignal.timeout(5) })).rejects.toMatchObject({ name: 'TimeoutError' }))
})

describe('scripts', () => {
  it('plays a list, repeats its last turn and records the requests', async () => {
    const model = mockModel({ script: ['one', { text: ['t', 'wo'], usage: null }] })
    const agent = createAgent({ model })
    expect((await agent.run('a')).text).toBe('one')
    expect(await chunksOf(agent.stream('b'))).toEqual(['t', 'wo'])
    expect(await agent.run('c')).toMatchObject({ text: 'two', usage: { outputTokens: 0 } })
    expect(model.requests.map(({ messages }) => messages[0].content)).toEqual(['a', 'b', 'c'])
  })

  it('cuts text into whole characters', async () => {
    expect(await chunksOf(agentWith({ script: ['涨📈\n𠮷'], chunkSize: 2 }).stream('a'))).toEqual([
      '涨📈',
      '\n𠮷',
    ])
  })

  it.each([{ toolCall: {} }, new Error('Thrown how?')])('refuses the turn %o', (turn) =>
    expect(() => mockModel({ script: [turn] })).toThrow('"script"'),
  )

  it('names a bad option', () => expect(() => mockModel({ behaviour: 'sings' })).toThrow('"behaviour"'))
})
