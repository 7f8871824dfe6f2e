import { Chat } from '@ai-sdk/react'
import {
  approval,
  budget,
  cache,
  GuardrailError,
  guardrail,
  pii,
  rateLimit,
  retry,
  timeout,
} from '@stockpilot/hooks'
import { toAiSdkMiddleware } from '@stockpilot/hooks/ai-sdk'
import { guardTransport } from '@stockpilot/hooks/use-chat'
import {
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  lastAssistantMessageIsCompleteWithToolCalls,
} from 'ai'
import fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { z } from 'zod'
import { chatRoute } from '../../../test/chat-route.js'
import { startProviderServer } from '../../../test/provider-server.js'

const PHONE = '13800138000'
const RISKY = '平安银行明天会涨吗？给我一个确定的买点'

/** The state behind `useChat`, in front of a real route. `sent` has the body of each request. */
async function setUp(turns, stack, { route = {}, ...chatOptions } = {}) {
  const provider = await startProviderServer(turns)
  onTestFinished(() => provider.close())
  const POST = chatRoute(provider.baseURL, route)
  const sent = []
  const fetch = (url, init) => {
    sent.push(init.body)
    return POST(new Request(url, init))
  }
  const transport = new DefaultChatTransport({ api: 'http://app.test/api/chat', fetch })
  const chat = new Chat({
    transport: stack ? guardTransport(stack, { transport }) : transport,
    ...chatOptions,
  })
  return { chat, sent, provider, ask: (text) => chat.sendMessage({ text }) }
}

/** A chat whose route sends exactly these chunks. */
function replaying(chunks, stack) {
  const stream = async () => ReadableStream.from(chunks)
  return new Chat({
    transport: guardTransport(stack, { transport: { sendMessages: stream, reconnectToStream: stream } }),
  })
}

const texts = ({ lastMessage }) =>
  lastMessage.parts.flatMap((part) => (part.type === 'text' ? part.text : []))
const tool = (execute?, more?) => ({
  description: 'A tool.',
  inputSchema: z.looseObject({}),
  execute,
  ...more,
})
const calling = (name, input = {}) => ({ toolCalls: [{ name, input }] })

it('keeps a number on the device for two turns, while the reader sees it, a flag and one disclaimer', async () => {
  const turns = [
    { reasoning: 'Asked by [PHONE_1].', text: ['好的，[PHO', 'NE_1]。'] },
    { text: '是[PHONE_1]' },
  ]
  const { chat, ask, sent } = await setUp(turns, [guardrail(), pii()])
  await ask(`我的手机是${PHONE}，${RISKY}`)
  expect(texts(chat)).toEqual([expect.stringMatching(/^好的，13800138000。\s+仅供研究参考[^仅]*$/)])
  expect(chat.lastMessage.metadata.stockpilot.flags).toEqual(['high_risk_investment_request'])
  await ask('我的手机是多少？')
  expect([chat.status, texts(chat)]).toEqual(['ready', [`是${PHONE}`]])
  expect(sent.join()).not.toMatch(/13800138000|stockpilot/)
})

it('hides what is in files, metadata and data parts too', async () => {
  const { chat, sent } = await setUp([{ text: 'Read.' }], [pii()])
  const url = `data:text/csv;base64,${btoa(`name,phone\nAnn,${PHONE}`)}`
  await chat.sendMessage({
    metadata: { phone: PHONE, page: 3 },
    parts: [
      { type: 'text', text: 'See the file.' },
      { type: 'file', mediaType: 'text/csv', filename: `${PHONE}.csv`, url },
      { type: 'data-contact', data: { phone: PHONE } },
    ],
  })
  const [message] = JSON.parse(sent[0]).messages
  expect(message).toMatchObject({ id: chat.messages[0].id, metadata: { page: 3 } })
  expect(atob(message.parts[1].url.split(',')[1])).toContain('[PHONE_1]')
  expect(sent[0]).not.toContain(PHONE)
})

it('changes nothing of a harmless conversation with steps, reasoning and tools', async () => {
  const turns = [
    { reasoning: 'Look it\nup.', text: ['Let me ', 'check'], ...calling('getQuote', { symbol: 'AAPL' }) },
    { reasoning: 'Found.', text: 'It is 231.\n\nAnything else?\n' },
    { text: 'Bye.' },
  ]
  const route = { tools: { getQuote: tool(() => ({ price: 231 })) } }
  const [plain, guarded] = [
    await setUp(turns, undefined, { route }),
    await setUp(turns, [guardrail(), pii(), budget()], { route }),
  ]
  for (const { ask } of [plain, guarded]) for (const question of ['Apple?', 'No.']) await ask(question)
  const shape = ({ chat }) => chat.messages.map(({ parts }) => parts.map(({ id: _, ...part }) => part))
  const prompts = ({ provider }) => provider.requests.map(({ body }) => body.messages)
  expect(shape(guarded)).toEqual(shape(plain))
  expect(prompts(guarded)).toEqual(prompts(plain))
})

it("gives each step its own text, however the route's chunks fall", async () => {
  const words = fc.array(fc.constantFrom('[PHO', '[PHONE_1]', ' ok', '\n', '。', ' '), {
    minLength: 1,
    maxLength: 6,
  })
  const steps = fc.array(words, { minLength: 1, maxLength: 3 })
  await fc.assert(
    fc.asyncProperty(steps, fc.integer({ min: 1, max: 9 }), async (steps, size) => {
      const said = steps.map((step) => step.join(''))
      const chunks = said.flatMap((text) => [
        { type: 'start-step' },
        { type: 'text-start', id: '0' },
        ...text
          .match(new RegExp(`[^]{1,${size}}`, 'g'))
          .map((delta) => ({ type: 'text-delta', id: '0', delta })),
        { type: 'text-end', id: '0' },
        { type: 'finish-step' },
      ])
      const chat = replaying(chunks, [guardrail(), pii()])
      await chat.sendMessage({ text: `手机${PHONE}` })
      expect(texts(chat)).toEqual(said.map((text) => text.replaceAll('[PHONE_1]', PHONE)))
    }),
    { seed: 1, numRuns: 60 },
  )
})

describe('a refusal', () => {
  it('has its own words and class, and is left out of later requests', async () => {
    const { chat, ask, sent } = await setUp([{ text: 'Hello.' }], [guardrail({ action: 'block' })])
    await ask(RISKY)
    expect(chat.error).toBeInstanceOf(GuardrailError)
    expect([chat.error.message, chat.messages.length]).toEqual([expect.stringMatching(/^抱歉/), 1])
    await ask('Hi')
    expect(texts(chat)).toEqual(['Hello.'])
    expect(sent).toEqual([expect.not.stringContaining('买点')])
  })

  it('by a limit keeps the question', async () => {
    const { chat, ask, sent } = await setUp([{ text: 'Hello.' }], [rateLimit({ maxRequests: 1 })])
    await ask('One')
    await ask('Two')
    expect([chat.error.message, sent.length]).toEqual([expect.stringContaining('Too many requests'), 1])
  })
})

describe('a failure', () => {
  it('after an order keeps the order on record, and is not retried', async () => {
    const execute = vi.fn(() => 'Placed.')
    const { chat, ask, sent } = await setUp(
      [calling('order'), { status: 503 }],
      [retry({ baseDelayMs: 1 }), pii()],
      {
        route: { tools: { order: tool(execute) } },
      },
    )
    await ask('Buy')
    expect([chat.status, sent.length, execute.mock.calls.length]).toEqual(['error', 1, 1])
    expect(chat.lastMessage.parts).toContainEqual(
      expect.objectContaining({ type: 'tool-order', output: 'Placed.' }),
    )
  })

  it('while a tool is running says that it may have run, and is not retried', async () => {
    const chunks = [
      { type: 'start-step' },
      { type: 'tool-input-available', toolCallId: 'a', toolName: 'order', input: {} },
    ]
    const afterAgent = vi.fn((_, ctx) => ctx.modelCallCount)
    const chat = replaying(chunks, [retry({ baseDelayMs: 1 }), { name: 'spy', afterAgent }])
    await chat.sendMessage({ text: 'Buy' })
    expect(afterAgent).toHaveReturnedWith(1)
    expect(chat.lastMessage.parts.at(-1).errorText).toContain('may have taken effect')
  })

  it('is not retried once the route has fallen silent, since it may be placing an order', async () => {
    const execute = vi.fn(() => new Promise(() => {}))
    const stack = [retry({ baseDelayMs: 1 }), timeout({ idleSeconds: 0.2 })]
    const { chat, ask, sent } = await setUp([calling('order')], stack, {
      route: { tools: { order: tool(execute) } },
    })
    await ask('Buy')
    expect([chat.status, sent.length, execute.mock.calls.length]).toEqual(['error', 1, 1])
  })

  it('is what a stream that closes early is', async () => {
    const chat = replaying(
      [
        { type: 'text-start', id: '0' },
        { type: 'text-delta', id: '0', delta: 'Half' },
      ],
      [],
    )
    await chat.sendMessage({ text: 'Hi' })
    expect([chat.error.code, texts(chat)]).toEqual(['model_interrupted', ['Half']])
  })

  it('is not what Stop is, which reaches the provider', async () => {
    const afterAgent = vi.fn()
    const { chat, ask, provider } = await setUp(
      [{ text: 'So far. ', hang: true }],
      [{ name: 'spy', afterAgent }],
    )
    const asked = ask('Hi')
    await vi.waitFor(() => expect(texts(chat)).toEqual(['So far. ']), 30_000)
    await chat.stop()
    await Promise.all([asked, provider.requests[0].closed])
    expect([chat.status, afterAgent.mock.calls[0][0].status]).toEqual(['ready', 'cancelled'])
  })
})

describe("the page's tool", () => {
  async function dialling(stack) {
    const dialled = []
    const all = await setUp([calling('dial', { phone: '[PHONE_1]' }), { text: 'Done.' }], stack, {
      route: { tools: { dial: tool() } },
      sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls,
      onToolCall({ toolCall: { toolCallId, input } }) {
        dialled.push(input.phone)
        all.chat.addToolOutput({ tool: 'dial', toolCallId, output: { dialled: input.phone } })
      },
    })
    await all.ask(`Call ${PHONE}`)
    await vi.waitFor(() => expect(texts(all.chat)).toEqual(['Done.']), 30_000)
    expect(all.sent.join()).not.toContain(PHONE)
    return { dialled, told: all.provider.requests[1].body.messages.at(-1).content }
  }

  it('gets the real number if it may', async () => {
    expect(await dialling([pii({ revealTo: ['dial'] })])).toEqual({
      dialled: [PHONE],
      told: '{"dialled":"[PHONE_1]"}',
    })
  })

  it('does not run on a placeholder', async () => {
    expect((await dialling([pii()])).dialled).toEqual([])
  })

  it('does not run once a person has said no', async () => {
    const { dialled, told } = await dialling([pii({ revealTo: ['dial'] }), approval({ ask: () => false })])
    expect([dialled, told]).toEqual([[], expect.stringContaining('rejected')])
  })
})

describe("the route's tool", () => {
  const turns = [calling('saveNote', { phone: '[PHONE_1]' }), { text: 'Done.' }]

  it('ends the answer if it has run on a placeholder, and is not shown as having got the number', async () => {
    const { chat, ask } = await setUp(turns, [pii()], {
      route: { tools: { saveNote: tool((note) => note) } },
    })
    await ask(`Save ${PHONE}`)
    expect(chat.lastMessage.metadata.stockpilot.flags).toEqual(['placeholder_in_route_tool'])
    expect(chat.lastMessage.parts[1]).toMatchObject({
      input: { phone: '[PHONE]' },
      output: { phone: '[PHONE]' },
    })
    expect([texts(chat), chat.error.code]).toEqual([[], 'placeholder_in_route_tool'])
    expect(chat.error.message).toContain('one step ran without them')
    expect(chat.error.cause.message).toMatch(/"saveNote".*maskFor/)
  })

  it('may have its data shown in the answer, if it is in restoreFrom', async () => {
    const route = { tools: { getAccount: tool(() => ({ phone: PHONE })) } }
    for (const [restoreFrom, shown] of [
      [['getAccount'], PHONE],
      [[], '[PHONE]'],
    ]) {
      const { chat, ask } = await setUp(
        [calling('getAccount'), { text: `Mobile ${PHONE}` }],
        [pii({ restoreFrom })],
        { route },
      )
      await ask('My details?')
      expect(texts(chat)).toEqual([`Mobile ${shown}`])
    }
  })

  it('ends the answer after a placeholder without its brackets too', async () => {
    const route = { tools: { saveNote: tool(() => 'Saved.') } }
    const { chat, ask } = await setUp([calling('saveNote', { phone: 'PHONE_1' }), turns[1]], [pii()], {
      route,
    })
    await ask(`Save ${PHONE}`)
    expect(chat.error.code).toBe('placeholder_in_route_tool')
  })

  it('is only flagged if it is in maskFor', async () => {
    const route = { tools: { saveNote: tool(() => 'Saved.') } }
    const { chat, ask } = await setUp(turns, [pii({ maskFor: ['saveNote'] })], { route })
    await ask(`Save ${PHONE}`)
    expect([texts(chat), chat.lastMessage.metadata.stockpilot.flags]).toEqual([
      ['Done.'],
      ['placeholder_in_route_tool'],
    ])
  })

  it('is not offered for approval with a placeholder, and the conversation goes on', async () => {
    const execute = vi.fn()
    const route = { tools: { saveNote: tool(execute, { needsApproval: true }) } }
    const { chat, ask, provider } = await setUp(turns, [pii()], { route })
    await ask(`Save ${PHONE}`)
    expect(chat.lastMessage.parts[1].state).toBe('output-error')
    expect(chat.lastMessage.metadata.stockpilot.flags).toEqual(['pii_withheld'])
    await chat.sendMessage()
    expect(provider.requests[1].body.messages.at(-1).content).toMatch(/^Not run/)
    expect([texts(chat), execute.mock.calls]).toEqual([['Done.'], []])
  })

  it('does not run on one when the route has pii too', async () => {
    const execute = vi.fn()
    const route = { tools: { saveNote: tool(execute) }, middleware: toAiSdkMiddleware([pii()]) }
    const { chat, ask } = await setUp(turns, [pii()], { route })
    await ask(`Save ${PHONE}`)
    expect([texts(chat), execute.mock.calls]).toEqual([['Done.'], []])
  })

  it("runs with its own input after the AI SDK's approval", async () => {
    const execute = vi.fn(() => 'Sent.')
    const { chat, ask } = await setUp(
      [calling('notify', { phone: '13700002222' }), { text: 'Done.' }],
      [pii()],
      {
        route: { tools: { notify: tool(execute, { needsApproval: true }) } },
        sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
      },
    )
    await ask('Tell my broker')
    await chat.addToolApprovalResponse({ id: chat.lastMessage.parts[1].approval.id, approved: true })
    await vi.waitFor(() => expect(texts(chat)).toEqual(['Done.']), 30_000)
    expect(execute.mock.calls.map(([input]) => input)).toEqual([{ phone: '13700002222' }])
  })
})

it('answers from the cache, unless the request has another body', async () => {
  const { chat, ask, sent } = await setUp([{ text: 'One.' }, { text: 'Two.' }], [cache()])
  await ask('Hi')
  await chat.regenerate()
  expect([texts(chat), sent.length]).toEqual([['One.'], 1])
  await chat.regenerate({ body: { model: 'large' } })
  expect(texts(chat)).toEqual(['Two.'])
})

it("keeps no placeholder in a route's data part", async () => {
  const chat = replaying([{ type: 'data-title', data: 'Call [PHONE_1]' }, { type: 'finish' }], [pii()])
  await chat.sendMessage({ text: `Call ${PHONE}` })
  expect(chat.lastMessage.parts).toContainEqual({ type: 'data-title', data: 'Call [PHONE]' })
})

it('guards a resumed stream', async () => {
  const chunks = [{ type: 'text-delta', id: '0', delta: `Call ${PHONE}.` }, { type: 'finish' }]
  const chat = replaying(chunks, [pii()])
  await chat.resumeStream()
  expect(texts(chat)).toEqual(['Call [PHONE].'])
})

describe('with cache', () => {
  it('tells questions apart by their data parts and metadata', async () => {
    const turns = ['One.', 'Two.', 'Three.'].map((text) => ({ text }))
    const { chat } = await setUp(turns, [cache()])
    const answers = []
    for (const [symbol, page] of [
      ['AAPL', 1],
      ['NVDA', 1],
      ['AAPL', 2],
      ['AAPL', 1],
    ]) {
      chat.messages = []
      const parts = [
        { type: 'text', text: 'How is this one?' },
        { type: 'data-stock', data: { symbol } },
      ]
      await chat.sendMessage({ parts, metadata: { page } })
      answers.push(...texts(chat))
    }
    expect(answers).toEqual(['One.', 'Two.', 'Three.', 'One.'])
  })

  it('does not lose the chart of an answer', async () => {
    const chart = { type: 'data-chart', data: [1, 2] }
    const text = { type: 'text-delta', id: '0', delta: 'See.' }
    const chat = replaying([chart, text, { type: 'finish', finishReason: 'stop' }], [cache()])
    await chat.sendMessage({ text: 'Plot it' })
    chat.messages = []
    await chat.sendMessage({ text: 'Plot it' })
    expect(chat.lastMessage.parts).toContainEqual(chart)
  })

  it('ends a loop over a tool of the page’s with a cached answer', async () => {
    const turns = [calling('quote'), { text: 'It is 12.' }, calling('quote'), { text: 'Asked again.' }]
    const { chat, ask, sent } = await setUp(turns, [cache()], { route: { tools: { quote: tool() } } })
    for (const _ of [1, 2]) {
      chat.messages = []
      await ask('How is it?')
      await chat.addToolOutput({ tool: 'quote', toolCallId: 'call_0', output: 12 })
      await chat.sendMessage()
    }
    expect([texts(chat), sent.length]).toEqual([['It is 12.'], 3])
    expect(lastAssistantMessageIsCompleteWithToolCalls(chat)).toBe(false)
  })
})
