import { approval, audit, createAgent, guardrail, pii, rateLimit, retry, timeout } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { calling, never, scripted, settle, tool } from '../../../test/support.js'

afterEach(() => vi.restoreAllMocks())

function keeping(options = {}) {
  const records = []
  return { records, layer: audit({ sink: (record) => records.push(record), ...options }) }
}
const order = (qty = 100) => ({ toolCalls: [{ id: 'same', name: 'placeOrder', input: { qty } }] })
const phrases = { question: ['内幕'], promise: ['easy street'] }

describe.each([
  ['outermost', (layer, ...others) => [layer, ...others]],
  ['innermost', (layer, ...others) => [...others, layer]],
])('standing %s', (_, stack) => {
  test('it records what was asked, shown and flagged, redacted', async () => {
    const { records, layer } = keeping({ metadata: ['desk', 'contact', 'absent'] })
    const { agent } = scripted(
      ['已记下[PHONE_1]。'],
      stack(layer, guardrail({ phrases, builtInRules: [] }), pii()),
    )
    const metadata = { desk: 'retail', contact: 'a.b@example.org', token: 'left out' }
    const result = await agent.run('有内幕吗？手机13812345678', { userId: 'u1', role: 'retail', metadata })
    const disclaimer = result.text.slice('已记下13812345678。'.length)
    expect(records).toStrictEqual([
      {
        version: 1,
        runId: result.runId,
        time: expect.stringMatching(/^\d{4}-.*Z$/),
        durationMs: expect.any(Number),
        status: 'success',
        userId: 'u1',
        role: 'retail',
        question: '有内幕吗？手机[PHONE]',
        answer: `已记下[PHONE]。${disclaimer}`,
        added: disclaimer.length,
        flags: [
          { flag: 'high_risk_investment_request', rule: 'phrases.question', side: 'question', score: 1 },
        ],
        actions: ['disclaimer'],
        hidden: { question: ['phone'] },
        models: ['mock'],
        usage: result.usage,
        metadata: { desk: 'retail', contact: '[EMAIL]' },
      },
    ])
  })

  test('a run that is refused before the model is recorded', async () => {
    const { records, layer } = keeping()
    const { agent } = scripted(['Hi.'], stack(layer, rateLimit({ maxRequests: 1 })))
    await agent.run('one', { userId: 'u' })
    await expect(agent.run('two', { userId: 'u' })).rejects.toThrow()
    expect(records).toMatchObject([
      { status: 'success' },
      { status: 'refused', question: 'two', answer: '', models: [], error: { code: 'rate_limited' } },
    ])
  })

  test('a blocked answer is kept apart from what was shown', async () => {
    const { records, layer } = keeping()
    const said = { text: ['It rose. You are on easy street. Mail a.b@example.org. Bye.'] }
    const { agent } = scripted([said], stack(layer, guardrail({ phrases, outputAction: 'block' })))
    await expect(agent.run('Well?')).rejects.toThrow()
    expect(records[0]).toMatchObject({
      status: 'refused',
      withheld: 'It rose. You are on easy street. Mail [EMAIL]. Bye.',
      error: { rule: 'phrases.promise', userMessage: expect.stringMatching(/^Sorry/) },
    })
    expect(records[0].answer).not.toContain('easy street')
  })

  test('each call has its own decision and approver, even when a provider reuses an id', async () => {
    const { records, layer } = keeping()
    const answers = [
      { decision: 'edit', input: { qty: 10 }, approver: 'lin' },
      { decision: 'reject', approver: 'wu' },
    ]
    const { agent } = scripted(
      [order(), order(200), calling('broken'), 'Done.'],
      stack(layer, approval({ tools: ['placeOrder'], ask: () => answers.shift() })),
      { tools: { placeOrder: tool(() => 'ok'), broken: tool(() => Promise.reject(new Error('No.'))) } },
    )
    await agent.run('Buy')
    expect(records[0].tools).toStrictEqual([
      { name: 'placeOrder', input: { qty: 10 }, outcome: 'ok', approval: 'edited', approver: 'lin' },
      { name: 'placeOrder', input: { qty: 200 }, outcome: 'not-run', approval: 'rejected', approver: 'wu' },
      { name: 'broken', input: {}, outcome: 'failed' },
    ])
  })

  test('calls that are made at once under one id each have their own outcome and decision', async () => {
    const { records, layer } = keeping()
    const answers = { 100: true, 200: { decision: 'edit', input: { qty: 20 } }, 300: false }
    const ask = ({ input }) => settle().then(() => answers[input.qty])
    const { agent } = scripted(
      [{ toolCalls: [100, 200, 300].flatMap((qty) => order(qty).toolCalls) }, 'Done.'],
      stack(layer, approval({ ask })),
      { tools: { placeOrder: tool(() => 'ok') } },
    )
    await agent.run('Buy')
    expect(records[0].tools).toMatchObject([
      { input: { qty: 100 }, outcome: 'ok', approval: 'approved' },
      { input: { qty: 20 }, outcome: 'ok', approval: 'edited' },
      { input: { qty: 300 }, outcome: 'not-run', approval: 'rejected' },
    ])
  })

  test.each([
    ['is aborted by timeout', never],
    ['loses its reply', () => Promise.reject(new Error('socket hang up'))],
  ])('an order that %s is not recorded as failed', async (_, execute) => {
    const { records, layer } = keeping()
    const { agent } = scripted(
      [order(), 'Done.'],
      stack(layer, timeout({ tools: ['placeOrder'], toolSeconds: 0.01 })),
      { tools: { placeOrder: tool(execute) } },
    )
    await agent.run('Buy')
    expect(records[0].tools).toMatchObject([{ outcome: 'unfinished' }])
  })

  test('a required record is stored after the approval and before the tool', async () => {
    const happened = []
    async function sink({ status, tools }) {
      await settle()
      happened.push([status, tools[0].outcome, tools[0].approver])
    }
    const { agent } = scripted(
      [order(), 'Done.'],
      stack(audit({ sink, requireBefore: ['placeOrder'] }), approval({ ask: () => true })),
      { tools: { placeOrder: tool(() => happened.push('tool')) } },
    )
    await agent.run('Buy', { userId: 'u1' })
    expect(happened).toEqual([['running', 'starting', 'u1'], 'tool', ['success', 'ok', 'u1']])
  })
})

describe('a sink that fails', () => {
  const sink = () => Promise.reject(new Error('Disk full at a.b@example.org'))

  test('stops a tool that requires it, flags the run and hands over each record', async () => {
    const execute = vi.fn()
    const onError = vi.fn()
    const { agent } = scripted(
      [order(), 'Sorry.'],
      [audit({ sink, onError, requireBefore: ['placeOrder'] })],
      {
        tools: { placeOrder: tool(execute) },
      },
    )
    const { flags } = await agent.run('Buy')
    expect(execute).not.toHaveBeenCalled()
    expect(flags).toEqual(['audit_failed'])
    expect(onError.mock.calls.map(([, record]) => record.tools[0].outcome)).toEqual(['starting', 'not-run'])
  })

  test.each([undefined, sink])('is told on the console when no onError takes it', async (onError) => {
    const error = vi.spyOn(console, 'error').mockImplementation(() => {})
    const { text, flags } = await scripted(['Hi.'], [audit({ sink, onError })]).agent.run('Hello')
    expect([text, flags]).toEqual(['Hi.', ['audit_failed']])
    expect(error.mock.calls).toEqual([[expect.stringContaining('"question":"Hello"')]])
    expect(error.mock.calls[0][0]).not.toContain('example.org')
  })
})

test('a run that is stopped inside a tool says that the tool may have run', async () => {
  const { records, layer } = keeping()
  const controller = new AbortController()
  const placeOrder = tool(() => controller.abort() ?? never())
  const { agent } = scripted([order()], [layer], { tools: { placeOrder } })
  await expect(agent.run('Buy', { signal: controller.signal })).rejects.toThrow()
  expect(records).toMatchObject([{ status: 'cancelled', tools: [{ outcome: 'unfinished' }] }])
})

test('a tool that the provider ran is listed, and earlier turns’ are not', async () => {
  const { records, layer } = keeping()
  async function* stream() {
    yield { type: 'tool-run', call: { id: '1', name: 'search', input: { q: 'x' } }, result: { output: 'y' } }
    yield { type: 'text', text: 'Found.' }
  }
  const agent = createAgent({ model: { id: 'remote', stream }, middleware: [layer] })
  const { messages } = await agent.run('One')
  await agent.run([...messages, { role: 'user', content: 'Two' }])
  expect(records[1].tools).toEqual([{ name: 'search', input: { q: 'x' }, outcome: 'ok' }])
})

test('a provider’s error keeps its status, and not its words', async () => {
  const { records, layer } = keeping()
  const error = Object.assign(new Error('Bad prompt: my secret plan'), { statusCode: 400 })
  await expect(scripted([{ error }], [layer]).agent.run('Hi')).rejects.toThrow()
  expect(records[0]).toMatchObject({ status: 'failed', error: { status: 400 } })
  expect(JSON.stringify(records)).not.toContain('secret plan')
})

test('a value that JSON cannot hold costs only itself', async () => {
  const { records, layer } = keeping({ metadata: ['loop', 'big'] })
  const loop = {}
  loop.self = loop
  await scripted(['Hi.'], [layer]).agent.run('Hello', { metadata: { loop, big: 7n } })
  expect(records[0].metadata).toEqual({ loop: expect.stringContaining('not recorded'), big: '7' })
})

test('an id that is personal data is masked, unless the app wants it plain', async () => {
  for (const [plainIds, userId] of [
    [false, '[EMAIL]'],
    [true, 'a.b@example.org'],
  ]) {
    const { records, layer } = keeping({ plainIds })
    await scripted(['Hi.'], [layer]).agent.run('Hello', { userId: 'a.b@example.org' })
    expect(records[0].userId).toBe(userId)
  }
})

test('a misspelt tool in requireBefore is refused', async () => {
  const { layer } = keeping({ requireBefore: ['placeOrders'] })
  const { agent } = scripted([order()], [layer], { tools: { placeOrder: tool(() => 'ok') } })
  await expect(agent.run('Buy')).rejects.toThrow(/placeOrders/)
})

test('the record of a long, flagged answer is little more than its text', async () => {
  const { records, layer } = keeping()
  const model = mockModel({ script: ['You are on easy street. '.repeat(100)] })
  const { text } = await createAgent({ model, middleware: [layer, guardrail({ phrases }), pii()] }).run('Hi')
  expect(JSON.stringify(records[0]).length).toBeLessThan(1.3 * text.length)
})

test('a value that only its cue gave away is masked where it comes again, with no pii layer', async () => {
  const { records, layer } = keeping()
  await scripted(['Hunter2!x9 has a typo.'], [layer]).agent.run('My password is Hunter2!x9')
  expect(JSON.stringify(records)).not.toContain('Hunter2')
})

test('if the app’s look-up of personal data fails, the run is recorded without its text', async () => {
  const { records, layer } = keeping()
  const known = () => Promise.reject(new Error('Down.'))
  await expect(scripted(['Hi.'], [layer, pii({ known })]).agent.run('Ask Zed Quill')).rejects.toThrow()
  expect(records).toMatchObject([{ status: 'failed', question: expect.stringContaining('not recorded') }])
})

test('what was hidden in an earlier turn is not laid to the question, and unreported usage is left out', async () => {
  const { records, layer } = keeping()
  const { agent } = scripted([{ text: 'Noted.', usage: null }], [layer, pii()])
  const { messages } = await agent.run('Mail a.b@example.org')
  await agent.run([...messages, { role: 'user', content: '手机13812345678' }])
  expect(records[1].hidden).toEqual({ question: ['phone'], earlier: ['email'] })
  expect(records[1]).not.toHaveProperty('usage')
})

test('the tries of a retry further out are listed in the order that they were made', async () => {
  const { records, layer } = keeping()
  const getQuote = tool(vi.fn().mockRejectedValueOnce(new Error('Busy.')).mockResolvedValue('ok'))
  const middleware = [retry({ tools: ['getQuote'], baseDelayMs: 0 }), layer]
  await scripted([calling('getQuote'), 'Done.'], middleware, { tools: { getQuote } }).agent.run('Price?')
  expect(records[0].tools.map(({ outcome }) => outcome)).toEqual(['failed', 'ok'])
})
