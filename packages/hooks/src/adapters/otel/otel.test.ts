import { ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api'
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base'
import * as conventions from '@opentelemetry/semantic-conventions/incubating'
import { describe, expect, it } from 'vitest'
import { PHONE, provide } from '../../../test/ai-sdk.js'
import { approval, createAgent, pii, rateLimit, retry, timeout } from '../../index.js'
import { fromAiSdk } from '../ai-sdk/index.js'
import { otel } from './index.js'

const call = { id: 'c1', name: 'lookUp', input: { phone: '[PHONE_1]' } }
const loop = ({ messages }) => (messages.length > 1 ? { text: `Hello, ${PHONE}` } : { toolCalls: [call] })

async function setUp(
  turns,
  { stack = (layer) => [layer], execute = () => ({ phone: PHONE }), ...options } = {},
) {
  const exporter = new InMemorySpanExporter()
  const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer(
    'test',
  )
  const agent = createAgent({
    model: fromAiSdk((await provide(turns)).model),
    tools: { lookUp: { description: 'Finds an account', execute } },
    settings: { temperature: 0.5, maxOutputTokens: 99 },
    middleware: stack(otel({ tracer, ...options })),
  })
  const spans = () => exporter.getFinishedSpans()
  const exported = () =>
    JSON.stringify(spans().map(({ name, attributes, events, status }) => [name, attributes, events, status]))
  return { agent, tracer, spans, exported }
}

const ms = ([seconds, nanoseconds]) => seconds * 1e3 + nanoseconds / 1e6

describe('otel', () => {
  it('reports a run, its model calls and its tool calls, in order and with no content', async () => {
    const { agent, spans, exported } = await setUp(loop, { agentName: 'research' })
    const { runId } = await agent.run('Good morning', { userId: 'u1', role: 'analyst' })
    const [chat, tool, last, root] = spans()
    expect(spans().map(({ name, kind }) => [name, kind])).toEqual([
      ['chat chat-1', SpanKind.CLIENT],
      ['execute_tool lookUp', SpanKind.INTERNAL],
      ['chat chat-1', SpanKind.CLIENT],
      ['invoke_agent research', SpanKind.INTERNAL],
    ])
    expect(root.attributes).toMatchObject({
      'stockpilot.run.id': runId,
      'user.id': 'u1',
      'gen_ai.usage.input_tokens': 20,
    })
    expect(chat.attributes).toMatchObject({
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': 'test',
      'gen_ai.request.max_tokens': 99,
      'gen_ai.response.finish_reasons': ['tool_call'],
      'gen_ai.usage.output_tokens': 5,
    })
    expect(last.attributes['gen_ai.response.time_to_first_chunk']).toBeGreaterThan(0)
    expect(tool.attributes).toMatchObject({ 'gen_ai.tool.name': 'lookUp', 'gen_ai.tool.call.id': 'c1' })
    const times = [
      root.startTime,
      ...[chat, tool, last].flatMap((span) => [span.startTime, span.endTime]),
      root.endTime,
    ].map(ms)
    expect(times).toEqual(times.toSorted((a, b) => a - b))
    expect(exported()).not.toMatch(/morning|Hello|phone/)
  })

  it('uses only published attribute names, besides its own', async () => {
    const { agent, spans } = await setUp(loop, { content: true, agentName: 'a' })
    await agent.run('hi', { userId: 'u1', role: 'analyst' })
    const names = spans().flatMap(({ attributes }) => Object.keys(attributes))
    const published = Object.values(conventions)
    expect(names).toContain('gen_ai.input.messages')
    expect(names.filter((name) => !name.startsWith('stockpilot.') && !published.includes(name))).toEqual([])
  })

  it('gives concurrent runs their own parents, with no context manager', async () => {
    const { agent, tracer, spans } = await setUp(loop, { parent: (run) => run.metadata.parent })
    const requests = ['a', 'b', 'c'].map((name) => tracer.startSpan(name))
    await Promise.all(
      requests.map((span) => agent.run('hi', { metadata: { parent: trace.setSpan(ROOT_CONTEXT, span) } })),
    )
    const childrenOf = (parent) =>
      spans().filter((span) => span.parentSpanContext.spanId === parent.spanContext().spanId)
    expect(requests.map((span) => childrenOf(span).map((run) => childrenOf(run).length))).toEqual([
      [3],
      [3],
      [3],
    ])
  })

  it.each([
    ['outside pii', (layer) => [layer, pii()]],
    ['inside pii', (layer) => [pii(), layer]],
    ['without pii', (layer) => [layer]],
  ])('redacts content and user ids %s', async (_, stack) => {
    const { agent, spans, exported } = await setUp(loop, { content: true, stack })
    const content = [
      { type: 'text', text: `电话${PHONE}` },
      { type: 'image', image: 'iVBORw0KGgo=', mediaType: 'image/png' },
    ]
    await agent.run([{ role: 'user', content }], { userId: 'mei.tan@example.org' })
    expect(exported()).not.toMatch(new RegExp(`${PHONE}|mei.tan|iVBOR`))
    expect(JSON.parse(spans()[2].attributes['gen_ai.input.messages'])).toMatchObject([
      {
        role: 'user',
        parts: [{ type: 'text', content: expect.stringMatching(/^电话\[PHONE/) }, { type: 'image' }],
      },
      { role: 'assistant', parts: [{ type: 'tool_call', id: 'c1', name: 'lookUp' }] },
      { role: 'tool', parts: [{ type: 'tool_call_response', id: 'c1' }] },
    ])
  })

  it('reports a run that an outer layer refused', async () => {
    const { agent, spans } = await setUp([{ text: 'ok' }], {
      stack: (layer) => [rateLimit({ maxRequests: 1 }), layer],
    })
    await agent.run('hi')
    await expect(agent.run('hi')).rejects.toThrow()
    expect(spans().slice(2)).toMatchObject([
      {
        status: { code: SpanStatusCode.ERROR },
        attributes: {
          'stockpilot.run.status': 'refused',
          'error.type': 'rate_limited',
          'stockpilot.layer': 'rateLimit',
        },
        events: [{ attributes: { 'stockpilot.hook': 'beforeAgent', 'stockpilot.outcome': 'blocked' } }],
      },
    ])
  })

  it('ends every span of a cancelled run, and calls none an error', async () => {
    const { agent, spans } = await setUp([{ text: 'Hello', hang: true }])
    for await (const _ of agent.stream('hi')) break
    expect(spans().map(({ status }) => status.code)).toEqual([SpanStatusCode.UNSET, SpanStatusCode.UNSET])
    expect(spans()[1].attributes['stockpilot.run.status']).toBe('cancelled')
  })

  it('gives each attempt a span', async () => {
    const turns = [{ status: 503, headers: { 'retry-after': '0' } }, { text: 'ok' }]
    const { agent, spans } = await setUp(turns, { stack: (layer) => [layer, retry()] })
    await agent.run('hi')
    expect(
      spans().map(({ attributes }) => [attributes['stockpilot.attempt'], attributes['error.type']]),
    ).toEqual([
      [1, '503'],
      [2, undefined],
      [undefined, undefined],
    ])
  })

  it('names the provider of a model that timeout watches', async () => {
    const { agent, spans } = await setUp([{ text: 'ok' }], { stack: (layer) => [layer, timeout()] })
    await agent.run('hi')
    expect(spans().map(({ attributes }) => attributes['gen_ai.provider.name'])).toEqual(['test', 'test'])
  })

  it('keeps the words of a tool’s and a provider’s error out', async () => {
    const turns = [{ toolCalls: [call] }, { error: { message: 'Bad prompt from Mei' } }]
    const { agent, spans, exported } = await setUp(turns, {
      execute: () => Promise.reject(new RangeError('No Mei')),
    })
    await expect(agent.run('hi')).rejects.toMatchObject({ message: 'Bad prompt from Mei' })
    expect(spans().map(({ attributes }) => attributes['error.type'])).toEqual([
      undefined,
      'RangeError',
      'Error',
      'Error',
    ])
    expect(exported()).not.toContain('Mei')
  })

  it('reports a tool call that was rejected', async () => {
    const stack = (layer) => [layer, approval({ tools: ['lookUp'], ask: () => false })]
    const { agent, spans } = await setUp(loop, { stack })
    await agent.run('hi')
    expect(spans()[1].attributes['error.type']).toBe('tool_not_run')
  })

  it('names a wrong option', () => {
    expect(() => otel({ tracer: {} })).toThrow(/"tracer"/)
  })
})
