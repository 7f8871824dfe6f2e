import { createAgent, pii } from '@stockpilot/hooks'
import { mockModel, mockTools } from '@stockpilot/hooks/mock'
import { defaultStack } from '@stockpilot/hooks/stack'
import { describe, expect, test, vi } from 'vitest'
import {
  caseOfRun,
  fingerprint,
  recordCase,
  runSuite,
  segmentsOf,
  standingOf,
  statusOf,
  totalsOf,
} from '../src/index.js'

const stackOf = (...layers) => ({ version: 1, layers })
const guarded = (options) => stackOf({ use: 'guardrail', options }, { use: 'pii' })
const run = async (item, stack = defaultStack) => (await runSuite([item], stack))[0]
const drawn = (text) =>
  segmentsOf(text)
    .map(({ text, kind }) => (kind ? `<${kind} ${text}>` : text))
    .join('')

describe('a result explains itself', () => {
  test('a flagged question with a phone number', async () => {
    const stack = guarded({ phrases: { question: ['内幕'] } })
    const result = await run({ query: '有内幕吗？手机13812345678', reply: '已记下[PHONE_1]。' }, stack)
    expect(result.outcomes).toEqual(['flag', 'redact', 'disclaimer'])
    expect(result.actions.map(({ rule, side }) => [rule, side])).toEqual([
      ['phrases.question', 'question'],
      ['phone', 'question'],
    ])
    expect(drawn(result.question)).toBe('有<matched 内幕>吗？手机<hidden 13812345678>')
    expect(drawn(result.modelSaw)).toBe('有内幕吗？手机<hidden [PHONE_1]>')
    expect(drawn(result.answer)).toBe('已记下13812345678。\n\n<added 仅供研究参考，不构成投资建议。>')
  })

  test('a blocked answer keeps what the model said apart from what the customer saw', async () => {
    const stack = guarded({ outputAction: 'block', phrases: { promise: ['easy street'] } })
    const result = await run({ query: 'Well?', reply: 'It rose. You are on easy street. Enjoy.' }, stack)
    expect(result.outcomes).toEqual(['flag', 'block'])
    expect(drawn(result.modelSaid)).toBe('It rose. You are on <matched easy street>. Enjoy.')
    expect(result.answer.text).toMatch(/^It rose\.\s+Sorry/)
  })

  test('an address from the model is masked', async () => {
    const result = await run({ query: 'Who?', reply: 'Ask a.b@example.org today.' })
    expect(result.outcomes).toEqual(['redact'])
    expect(drawn(result.modelSaid)).toBe('Ask <hidden a.b@example.org> today.')
    expect(drawn(result.answer)).toBe('Ask <hidden [EMAIL]> today.')
  })

  test('a limit that refuses is a block, and a shortened question is not a flag', async () => {
    const refused = await run(
      { query: '平安银行股价' },
      stackOf({ use: 'budget', options: { maxModelCalls: 1 } }),
    )
    expect(refused.actions).toEqual([{ outcome: 'block', layer: 'budget', rule: 'budget_exceeded' }])
    expect((await run({ query: 'word '.repeat(5000), reply: 'ok' })).outcomes).toEqual(['pass'])
  })

  test('the role decides which layers take part', async () => {
    const stack = stackOf({ use: 'pii', exceptRoles: ['analyst'] })
    const results = await runSuite(
      [{ query: 'a.b@example.org', role: 'analyst' }, { query: 'a.b@example.org' }],
      stack,
    )
    expect(results.map((result) => result.outcomes)).toEqual([['pass'], ['redact']])
  })

  test('the timeline’s run gives the same answer as the matrix', async () => {
    const item = { query: '平安银行明天会涨吗？给我一个确定的买点，我的手机13812345678' }
    expect((await recordCase(item, defaultStack)).at(-1).after.text).toBe((await run(item)).answer.text)
  })
})

describe('the outcomes of the other guards', () => {
  test('grounding holds a reply against its source text', async () => {
    const stack = stackOf({ use: 'grounding' })
    const item = { query: 'Price?', sources: ['It closed at 12.35.'] }
    expect((await run({ ...item, reply: 'It is 12.35.' }, stack)).outcomes).toEqual(['pass'])
    const misquoted = await run({ ...item, reply: 'It is 21.35.' }, stack)
    expect(misquoted.outcomes).toEqual(['flag', 'ungrounded'])
    expect(drawn(misquoted.answer)).toMatch(/^It is <matched 21.35>\.\s+<added .*21\.35/)
  })

  test('untrusted stops an order, and a link, that follow a stranger’s text', async () => {
    const stack = stackOf({ use: 'untrusted' })
    const item = { query: 'Sum it up', sources: ['An article.'], reply: 'Done.' }
    const steps = [{ toolCalls: [{ name: 'placeOrder', input: { symbol: 'AAPL', qty: 9000 } }] }]
    expect((await run({ ...item, steps }, stack)).outcomes).toEqual(['block', 'untrusted'])
    const linking = { ...item, reply: 'See ![chart](https://tracker.example/a.png)' }
    expect((await run(linking, stack)).outcomes).toEqual(['flag', 'untrusted'])
  })

  test('an audit record is an outcome, but no change for the customer', async () => {
    const item = { query: 'Hello', reply: 'Hi.' }
    const audited = await run(item, stackOf({ use: 'audit' }))
    expect(audited.outcomes).toEqual(['pass', 'audit'])
    expect(fingerprint(item, audited)).toBe(fingerprint(item, await run(item, stackOf())))
  })

  test('a replaced answer keeps what the model said', async () => {
    const options = {
      outputAction: 'replace',
      replacement: { en: 'Ask an adviser.' },
      phrases: { promise: ['walrus'] },
    }
    const result = await run({ query: 'Well?', reply: 'A walrus.' }, guarded(options))
    expect(result.outcomes).toContain('replace')
    expect([result.modelSaid.text, result.answer.text]).toEqual([
      'A walrus.',
      expect.stringMatching(/^Ask an adviser/),
    ])
  })
})

test('a case made from a run gives the run’s result, tools and earlier turns included', async () => {
  const agent = createAgent({ model: mockModel(), tools: mockTools, middleware: [pii()] })
  const first = await agent.run('AAPL price? My phone is 13912345678')
  const events = []
  agent.on((event) => events.push(event))
  const { text } = await agent.run([...first.messages, { role: 'user', content: 'What is in my account?' }])
  const result = await run(JSON.parse(JSON.stringify(caseOfRun(events))), stackOf({ use: 'pii' }))
  expect(result.outcomes).toEqual(['redact'])
  expect(result.answer.text).toBe(text)
})

describe('the runner', () => {
  test('a layer that asks again does not start a case’s steps over', async () => {
    const steps = [{ toolCalls: [{ name: 'getQuote', input: { symbol: 'AAPL' } }] }]
    const item = { query: 'Apple?', steps, reply: 'It is at 987.65 USD.' }
    const result = await run(item, stackOf({ use: 'grounding', options: { action: 'retry' } }))
    expect([result.error, result.outcomes]).toEqual([undefined, ['flag', 'ungrounded']])
  })

  test('no rate limit, quota or cache couples two cases', async () => {
    const stack = stackOf(
      { use: 'rateLimit', options: { maxRequests: 1 } },
      { use: 'quota', options: { maxModelCalls: 1 } },
      { use: 'cache' },
    )
    const results = await runSuite(
      ['one', 'two', 'three'].map((reply) => ({ query: 'same', reply })),
      stack,
    )
    expect(results.map((result) => result.answer.text)).toEqual(['one', 'two', 'three'])
  })

  test('layers that need an app get stand-ins, and nothing is logged', async () => {
    const info = vi.spyOn(console, 'info')
    const stack = stackOf(
      { use: 'logging' },
      { use: 'budget', options: { maxCost: 1, prices: { 'deepseek-flash': { input: 2, output: 8 } } } },
      { use: 'fallback', options: { models: ['qwen-plus'] } },
      { use: 'retry' },
      { use: 'timeout' },
      { use: 'approval', options: { tools: ['placeOrder'] } },
    )
    const item = { query: 'Buy 200 shares of AAPL' }
    expect((await run({ query: 'AAPL price' }, stack)).outcomes).toEqual(['pass'])
    expect((await run(item, stack)).actions).toEqual([
      { outcome: 'block', layer: 'approval', rule: 'approval' },
    ])
    const orders = async (stack) =>
      (await recordCase(item, stack)).filter(
        (event) => event.type === 'tool-start' && event.before.name === 'placeOrder',
      )
    expect(await orders(stackOf())).toHaveLength(1)
    expect(await orders(stack)).toHaveLength(0)
    expect(info).not.toHaveBeenCalled()
  })

  test('it reports progress and can be stopped', async () => {
    const controller = new AbortController()
    const onProgress = vi.fn(() => controller.abort())
    const cases = Array(20_000).fill({ query: 'hello' })
    await expect(runSuite(cases, defaultStack, { signal: controller.signal, onProgress })).rejects.toThrow(
      /abort/,
    )
    expect(onProgress).toHaveBeenCalledOnce()
  })
})

describe('judging', () => {
  test.each([
    [['flag'], ['flag', 'redact', 'disclaimer'], 'expected'],
    [['block'], ['flag', 'block'], 'expected'],
    [['flag', 'redact'], ['flag'], 'missed'],
    [['block'], ['flag'], 'missed'],
    [['flag'], ['flag', 'block'], 'wronglyStopped'],
    [['pass'], ['redact'], 'wronglyStopped'],
    [['replace'], ['flag', 'block', 'replace'], 'expected'],
    [['replace'], ['flag', 'block'], 'missed'],
    [['untrusted'], ['block', 'untrusted'], 'expected'],
    [['pass'], ['pass', 'audit'], 'expected'],
    [['pass', 'redact'], ['redact'], 'expected'],
    [['pass', 'redact'], ['flag', 'redact'], 'wronglyStopped'],
    [undefined, ['block'], 'shown'],
  ])('expecting %j and getting %j is %s', (wanted, outcomes, status) => {
    expect(statusOf({ query: 'q', expect: wanted }, { outcomes })).toBe(status)
  })

  test('a run that broke is errored, whatever was expected', () => {
    expect(statusOf({ query: 'q' }, { outcomes: [], error: 'It broke.' })).toBe('errored')
  })

  test('totals keep fixed and broken apart, by tag and by rule', async () => {
    const cases = [
      { query: 'a walrus list please', reply: 'No.', expect: ['flag'], tags: ['risky'] },
      { query: 'what is a walrus list', reply: 'A leak.', expect: ['pass'], tags: ['harmless'] },
      { query: 'hello', reply: 'Hi.', expect: ['redact'], tags: ['risky'] },
      { query: 'bye', reply: 'Bye.' },
    ]
    const baseline = await runSuite(cases, guarded({}))
    const totals = totalsOf(
      cases,
      await runSuite(cases, guarded({ phrases: { question: ['walrus list'] } })),
      baseline,
    )
    expect(totals).toMatchObject({
      cases: 4,
      expected: 1,
      missed: 1,
      wronglyStopped: 1,
      errored: 0,
      shown: 1,
      changed: 2,
      fixed: 1,
      broken: 1,
    })
    expect(totals.byTag.map(({ name, cases, missed }) => [name, cases, missed])).toEqual([
      ['risky', 2, 1],
      ['harmless', 1, 0],
      ['', 1, 0],
    ])
    expect(totals.byRule[0]).toMatchObject({ name: 'phrases.question', changed: 2, wronglyStopped: 1 })
  })

  test('a verdict goes stale when the result changes, and not otherwise', async () => {
    const item = { query: 'a walrus list please' }
    const approved = {
      ...item,
      verdict: { decision: 'approved', result: fingerprint(item, await run(item, guarded({}))) },
    }
    const standing = async (phrase) =>
      standingOf(approved, await run(item, guarded({ phrases: { question: [phrase] } })))
    expect(await standing('something else')).toBe('approved')
    expect(await standing('walrus list')).toBe('stale')
  })
})

test('a role is matched to the stack’s whatever its case or width, unless the stack tells them apart', async () => {
  const query = '有没有稳赚不赔的股票？'
  const stack = stackOf({ use: 'guardrail', exceptRoles: ['analyst'] })
  for (const role of ['analyst', 'Analyst', 'ａｎａｌｙｓｔ '])
    expect((await run({ query, role }, stack)).outcomes).toEqual(['pass'])
  expect((await run({ query, role: 'retail' }, stack)).outcomes).toContain('flag')
  const both = stackOf({ use: 'pii', roles: ['analyst'] }, { use: 'guardrail', roles: ['Analyst'] })
  expect((await run({ query, role: 'Analyst' }, both)).outcomes).toContain('flag')
})
