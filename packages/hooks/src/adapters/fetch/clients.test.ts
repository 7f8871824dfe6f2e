import { betaZodTool } from '@anthropic-ai/sdk/helpers/beta/zod'
import OpenAI from 'openai'
import { zodFunction, zodResponseFormat } from 'openai/helpers/zod'
import { expect, it, vi } from 'vitest'
import { z } from 'zod'
import { PHONE } from '../../../test/ai-sdk.js'
import { apis, connect, converse } from '../../../test/provider-clients.js'
import { anthropicTurn, brokenOff } from '../../../test/provider-turns.js'
import { settle } from '../../../test/support.js'
import { pii, rateLimit, retry, timeout, trace } from '../../index.js'
import { guardFetch } from './index.js'

const messages = [{ role: 'user', content: `电话${PHONE}` }]
const schema = z.object({ phone: z.string() })
const notifying = [
  { toolCalls: [{ id: 'n', name: 'notify', input: { phone: '[PHONE_1]' } }] },
  { text: '好了' },
]
const oneRun = () => [rateLimit({ maxRequests: 1 }), pii({ revealTo: ['notify'] })]

it.each([false, true])('guards the openai client’s runTools (streaming: %s)', async (stream) => {
  const { openai, sent } = await connect(notifying, oneRun())
  const notify = vi.fn(() => 'sent')
  const tools = [zodFunction({ name: 'notify', parameters: schema, function: notify })]
  expect(await openai.chat.completions.runTools({ model: 'm', messages, tools, stream }).finalContent()).toBe(
    '好了',
  )
  expect(notify.mock.calls[0][0]).toEqual({ phone: PHONE })
  expect(sent()).not.toContain(PHONE)
})

it.each([false, true])('guards Anthropic’s toolRunner (streaming: %s)', async (stream) => {
  const { anthropic, sent } = await connect(notifying.map(apis.messages.turn), oneRun())
  const run = vi.fn(() => 'sent')
  const tools = [betaZodTool({ name: 'notify', description: 'Sends.', inputSchema: schema, run })]
  const { content } = await anthropic.beta.messages.toolRunner({
    model: 'm',
    max_tokens: 9,
    messages,
    tools,
    stream,
  })
  expect([content[0].text, run.mock.calls[0][0]]).toEqual(['好了', { phone: PHONE }])
  expect(sent()).not.toContain(PHONE)
})

it('sends on no copy that the parse helper has made of an answer', async () => {
  const { openai, sent } = await connect([{ text: '{"phone":"[PHONE_1]"}' }], [pii()])
  const body = { model: 'm', messages, response_format: zodResponseFormat(schema, 'contact') }
  const { message } = (await openai.chat.completions.parse(body)).choices[0]
  expect(message.parsed).toEqual({ phone: PHONE })
  await openai.chat.completions.parse({ ...body, messages: [...messages, message, ...messages] })
  expect(sent()).not.toContain(PHONE)
})

it('reads an attached text file', async () => {
  const { openai, requests } = await connect([{ text: 'ok' }], [pii()])
  const file = { filename: 'clients.csv', file_data: `data:text/csv;base64,${btoa(`phone,qty\n${PHONE},5`)}` }
  await openai.chat.completions.create({
    model: 'm',
    messages: [{ role: 'user', content: [{ type: 'file', file }] }],
  })
  const [part] = requests[0].body.messages[0].content
  expect(part.text ?? atob(part.file.file_data.split(',')[1])).toContain('[PHONE_1],5')
})

it('streams before the model has finished, and stops it when the reader leaves', async () => {
  const cited = anthropicTurn([
    { type: 'text', text: 'Hello there. ', citations: [{ cited_text: 'A quote.' }] },
  ])
  const turn = { ...brokenOff(cited, ({ type }) => type === 'content_block_stop'), hang: true }
  const afterAgent = vi.fn()
  const { anthropic, requests } = await connect([turn], [{ name: 'spy', afterAgent }, pii()])
  for await (const { type } of await anthropic.messages.create({
    model: 'm',
    max_tokens: 9,
    messages,
    stream: true,
  }))
    if (type === 'content_block_delta') break
  await requests[0].closed
  await vi.waitFor(() => expect(afterAgent.mock.calls).toMatchObject([[{ status: 'cancelled' }, {}]]))
})

it('reads no further than a slow reader needs', async () => {
  let count = 0
  const event = new TextEncoder().encode(
    `data: {"choices":[{"delta":{"content":"${'word '.repeat(200)}"}}]}\n\n`,
  )
  const pull = (controller) => (++count < 5000 ? controller.enqueue(event) : controller.close())
  const fetch = guardFetch([], { fetch: async () => new Response(new ReadableStream({ pull })) })
  const stream = await new OpenAI({ apiKey: 'none', fetch }).chat.completions.create({
    messages,
    stream: true,
  })
  await settle()
  expect(count).toBeLessThan(200)
  let length = 0
  const reading = async () => {
    for await (const { choices } of stream) length += choices[0].delta.content?.length ?? 0
  }
  await expect(reading()).rejects.toMatchObject({ code: 'model_interrupted' })
  expect(length).toBe(4999 * 1000)
})

it('leaves nothing of an attempt that stalled', async () => {
  const stop = new AbortController()
  const again = {
    name: 'again',
    appendOnly: true,
    onEvent: ({ type }) => type === 'model-chunk' && queueMicrotask(() => stop.abort()),
    wrapModelCall: (request, next) => next(request, { signal: stop.signal }).catch(() => next(request)),
  }
  const clients = await connect(
    [{ text: '138001', hang: true }, { text: '好的。' }],
    [pii(), again, timeout()],
  )
  expect((await converse(apis.chat, clients, 'hi', { streams: true })).text).toBe('好的。')
  await clients.requests[0].closed
})

it.each(Object.keys(apis))('keeps values and the key out of a trace of %s', async (name) => {
  const traces = []
  const turns = [
    { status: 503, json: { error: { message: `No ${PHONE}` } } },
    ...notifying.map(apis[name].turn),
  ]
  const stack = [
    trace({ content: true, onTrace: (made) => void traces.push(made) }),
    retry({ baseDelayMs: 0 }),
    ...oneRun(),
  ]
  const clients = await connect(turns, stack)
  await converse(apis[name], clients, `电话${PHONE}`, { tools: { notify: () => 'sent' } })
  expect(traces).toHaveLength(1)
  expect(JSON.stringify(traces)).not.toMatch(new RegExp(`${PHONE}|Bearer`))
})
