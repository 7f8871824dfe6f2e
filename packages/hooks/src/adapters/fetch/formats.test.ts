import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { PHONE } from '../../../test/ai-sdk.js'
import { apis, connect, converse } from '../../../test/provider-clients.js'
import { anthropicTurn, brokenOff, outputItems, responsesTurn } from '../../../test/provider-turns.js'
import { guardrail, pii, retry } from '../../index.js'
import { guardFetch } from './index.js'

const PNG = 'data:image/png;base64,iVBORw0KGgo='
const BLOB = 'A1b2'.repeat(60)
const cached = { cache_control: { type: 'ephemeral' } }
const { message, reasoning, call } = outputItems

/** For each path, a request with every kind of part, unknown fields, and `text` wherever text can be. */
const requestsWith = (text) => ({
  '/chat/completions': {
    model: 'qwen-plus',
    enable_thinking: true,
    max_tokens: 9,
    tool_choice: { type: 'function', function: { name: 'look' } },
    tools: [{ type: 'function', function: { name: 'look', strict: true, parameters: { type: 'object' } } }],
    messages: [
      {
        role: 'developer',
        content: [
          { type: 'text', text: 'One.', ...cached },
          { type: 'text', text },
        ],
      },
      {
        role: 'user',
        name: 'example_user',
        content: [
          { type: 'text', text },
          { type: 'image_url', image_url: { url: PNG, detail: 'low' } },
          { type: 'file', file: { file_id: 'file_1', filename: text } },
          { type: 'new_kind', words: [text] },
        ],
      },
      {
        role: 'assistant',
        content: text,
        reasoning_content: text,
        tool_calls: [
          { id: 'a', type: 'function', function: { name: 'look', arguments: JSON.stringify({ text }) } },
          {
            id: 'b',
            type: 'function',
            function: { name: 'look', arguments: '{"order": 9007199254740993}' },
            extra_content: { google: { thought_signature: 'c2ln' } },
          },
        ],
      },
      { role: 'tool', tool_call_id: 'a', content: text },
      { role: 'tool', tool_call_id: 'b', content: [{ type: 'text', text }] },
    ],
  },
  '/responses': {
    model: 'gpt-5',
    instructions: text,
    include: ['reasoning.encrypted_content'],
    tools: [{ type: 'web_search' }, { type: 'function', name: 'look', strict: true, parameters: {} }],
    input: [
      { role: 'developer', content: text },
      { role: 'assistant', content: text },
      {
        role: 'user',
        content: [
          { type: 'input_text', text },
          { type: 'input_image', image_url: PNG },
        ],
      },
      { ...reasoning(), encrypted_content: BLOB },
      { type: 'web_search_call', id: 'ws_1', status: 'completed', action: { type: 'search', query: text } },
      reasoning('One.', 'Two.'),
      message('Looking.'),
      call('look', { text }),
      { type: 'function_call_output', call_id: 'look', output: [{ type: 'input_text', text }] },
    ],
  },
  '/messages': {
    model: 'claude',
    max_tokens: 9,
    thinking: { type: 'adaptive' },
    system: [{ type: 'text', text, ...cached }],
    tools: [
      { type: 'web_search_20250305', name: 'web_search' },
      { name: 'look', input_schema: {}, ...cached },
    ],
    messages: [
      { role: 'user', content: text },
      { role: 'assistant', content: text },
      {
        role: 'user',
        content: [
          { type: 'document', source: { type: 'text', media_type: 'text/plain', data: text }, ...cached },
          { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'iVBORw0KGgo=' } },
        ],
      },
      { role: 'system', content: text },
      {
        role: 'assistant',
        content: [
          { type: 'thinking', thinking: 'Search.', signature: 'c2ln' },
          { type: 'redacted_thinking', data: BLOB },
          { type: 'server_tool_use', id: 's', name: 'web_search', input: { query: text } },
          {
            type: 'web_search_tool_result',
            tool_use_id: 's',
            content: [{ title: text, encrypted_content: BLOB }],
          },
          { type: 'text', text },
          { type: 'tool_use', id: 't', name: 'look', input: { text } },
        ],
      },
      {
        role: 'user',
        content: [
          {
            type: 'tool_result',
            tool_use_id: 't',
            is_error: true,
            content: [{ type: 'search_result', title: text }],
          },
          { type: 'text', text: 'Go on.' },
        ],
      },
    ],
  },
})

/** For each path, a response with every kind of part, unknown fields, and `text` wherever text can be. */
const repliesWith = (text) => ({
  '/chat/completions': {
    id: 'c1',
    object: 'chat.completion',
    created: 1,
    model: 'qwen-plus',
    region: 'Hangzhou, China',
    choices: [
      {
        index: 0,
        finish_reason: 'stop',
        logprobs: null,
        message: { role: 'assistant', content: text, reasoning_content: text, refusal: null, mood: 'calm' },
      },
    ],
    usage: { prompt_tokens: 9, completion_tokens: 3, cost: 0.1 },
  },
  '/responses': responsesTurn(
    [
      { ...reasoning('One.', text), encrypted_content: BLOB },
      { type: 'web_search_call', id: 'ws_1', status: 'completed', action: { type: 'search', query: text } },
      { ...message(text), phase: 'final_answer' },
    ],
    { region: 'Hangzhou, China', incomplete_details: null },
  ).json,
  '/messages': anthropicTurn(
    [
      { type: 'thinking', thinking: 'Search.', signature: 'c2ln' },
      { type: 'server_tool_use', id: 's', name: 'web_search', input: { query: text } },
      {
        type: 'web_search_tool_result',
        tool_use_id: 's',
        content: [{ title: text, encrypted_content: BLOB }],
      },
      { type: 'text', text: 'Found. ', citations: [{ type: 'web', cited_text: 'A quote.' }] },
      { type: 'text', text },
    ],
    { region: 'Hangzhou, China' },
  ).json,
})

async function post(stack, path, body, reply = repliesWith('ok')[path]) {
  const fetch = vi.fn(async () => Response.json(reply))
  const request = new Request(`https://provider.example/v1${path}`, {
    method: 'POST',
    body: JSON.stringify(body),
  })
  const response = await guardFetch(stack, { fetch })(request)
  const sent = fetch.mock.calls[0] && JSON.parse(fetch.mock.calls[0][1].body)
  return { sent, status: response.status, got: await response.json() }
}

const hi = { messages: [{ role: 'user', content: 'hi' }], input: 'hi' }

describe.each(Object.keys(requestsWith('')))('%s', (path) => {
  it.each([
    ['nothing', [], `电话${PHONE}`],
    ['nothing but the personal data', [pii()], '电话[PHONE_1]'],
  ])('loses %s of a request', async (_, stack, text) => {
    const { sent } = await post(stack, path, requestsWith(`电话${PHONE}`)[path])
    expect(sent).toEqual(requestsWith(text)[path])
  })

  it.each([
    ['nothing', [], `电话${PHONE}`],
    ['nothing but the personal data', [pii()], '电话[PHONE]'],
  ])('loses %s of a reply', async (_, stack, text) => {
    const { got } = await post(stack, path, hi, repliesWith(`电话${PHONE}`)[path])
    expect(got).toEqual(repliesWith(text)[path])
  })
})

it('drops the copies of an answer that a filter has changed', async () => {
  const hide = { name: 'hide', filterText: () => ({ push: () => '', flush: () => 'Hidden' }) }
  const choice = {
    finish_reason: 'stop',
    logprobs: { content: [{ token: 'secret' }] },
    message: { content: 'a secret', reasoning_details: [{ text: 'a secret' }] },
  }
  const { got } = await post(hide, '/chat/completions', hi, {
    choices: [choice],
    summary: 'It said a secret.',
  })
  expect(got.choices[0].message.content).toBe('Hidden')
  expect(JSON.stringify(got)).not.toContain('secret')
})

it.each(Object.keys(apis))('%s streams the same answer however its bytes are cut', async (name) => {
  const api = apis[name]
  const turn = api.turn({
    reasoning: '是[PHONE_1]',
    text: '📈 你的[PHONE_1]，客服13912345678。这只基金稳赚不赔。',
  })
  const { at, openai, anthropic, baseURL } = await connect([turn], [guardrail(), pii()])
  const whole = await converse(api, { openai, anthropic }, `电话${PHONE}`)
  const recorded = await fetch(baseURL, { method: 'POST', body: '{"stream":true}' })
  const bytes = new Uint8Array(await recorded.arrayBuffer())
  const property = fc.asyncProperty(fc.array(fc.nat(bytes.length), { maxLength: 60 }), async (places) => {
    const cuts = [0, ...places.sort((a, b) => a - b), bytes.length]
    const chunks = cuts.slice(1).map((end, index) => bytes.slice(cuts[index], end))
    const fetch = guardFetch([guardrail(), pii()], {
      fetch: async () => new Response(ReadableStream.from(chunks)),
    })
    const clients = {
      openai: new openai.constructor({ ...at, fetch }),
      anthropic: new anthropic.constructor({ ...at, fetch }),
    }
    expect((await converse(api, clients, `电话${PHONE}`, { streams: true })).text).toBe(whole.text)
  })
  await fc.assert(property, { seed: 1, numRuns: 25 })
})

describe('a stream that breaks off', () => {
  const isDelta = ({ type }) => type.endsWith('delta')
  const said = (name) => apis[name].turn({ text: 'The price is 12.35' })

  it.each([
    ['chat', { text: 'The price is 1', cut: true }],
    ['chat', { text: 'The price is 1', finishReason: 'insufficient_system_resource' }],
    ['responses', brokenOff(said('responses'), isDelta)],
    ['messages', brokenOff(said('messages'), isDelta)],
  ])('fails in %s', async (name, turn) => {
    const error = await converse(apis[name], await connect([turn], []), 'hi', { streams: true }).catch(
      (e) => e,
    )
    expect((error.error.error ?? error.error).code).toBe('model_interrupted')
  })

  const overloaded = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }

  it('is retried if nothing has gone out', async () => {
    const turns = [brokenOff(said('messages'), () => true, overloaded), said('messages')]
    const clients = await connect(turns, [retry({ baseDelayMs: 0 })])
    expect((await converse(apis.messages, clients, 'hi', { streams: true })).text).toBe('The price is 12.35')
  })

  const ordering = anthropicTurn([{ type: 'mcp_tool_use', id: 'm', name: 'placeOrder', input: {} }])

  it.each([
    ['messages', true, brokenOff(ordering, ({ type }) => type === 'content_block_stop', overloaded)],
    [
      'responses',
      true,
      brokenOff(responsesTurn([{ type: 'mcp_call', id: 'm' }]), ({ item }) => item, overloaded),
    ],
    ['messages', false, { status: 529 }],
    ['messages', true, brokenOff(ordering, ({ type }) => type === 'message_start')],
  ])('is repeated by no one once the provider may have run a tool (%s, %s)', async (name, streams, turn) => {
    const clients = await connect([turn], [retry({ baseDelayMs: 0 })])
    const asking = converse(apis[name], clients, 'hi', { streams, mcp_servers: [{ name: 'broker' }] })
    await expect(asking).rejects.toThrow(/may have run a tool/)
    expect(clients.requests).toHaveLength(1)
  })
})

describe('reasoning that the provider signed or stored', () => {
  const tools = { look: () => 'found' }
  const look = { type: 'tool_use', id: 't', name: 'look', input: {} }
  const thinking = (thinking, signature) => ({ type: 'thinking', thinking, signature })

  it.each([false, true])(
    'goes back as it was written within a tool loop (streaming: %s)',
    async (streams) => {
      const blocks = [thinking('Call [PHONE_1]. ', 'one'), thinking('Or [PHONE_7]?', 'two'), look]
      const clients = await connect([anthropicTurn(blocks), apis.messages.turn({ text: 'ok' })], [pii()])
      const { steps } = await converse(apis.messages, clients, `My phone is ${PHONE}`, { tools, streams })
      expect(JSON.stringify(steps[0].whole.content)).toContain(PHONE)
      expect(clients.requests[1].body.messages[1].content).toEqual(blocks)
    },
  )

  it.each([
    ['messages', /c2ln|stockpilot/],
    ['responses', /rs_1|msg_1/],
  ])('is left out of %s once its placeholders stand for other values', async (name, signed) => {
    const api = apis[name]
    const clients = await connect([api.turn({ reasoning: '是[PHONE_1]', text: '好的' })], [pii()])
    const { history } = await converse(api, clients, `电话${PHONE}`)
    await converse(api, clients, '再说', {
      history: [{ role: 'user', content: '电话13912345678' }, ...history],
    })
    expect(JSON.stringify(clients.requests[1].body)).not.toMatch(signed)
    expect(JSON.stringify(clients.requests[1].body)).toContain('好的')
  })
})

describe('other requests', () => {
  it.each([
    [
      '/embeddings',
      { input: ['hi', `电话${PHONE}`], dimensions: 8 },
      { input: ['hi', '电话[PHONE]'], dimensions: 8 },
    ],
    ['/embeddings', { input: '建议全仓买入，热线400-820-1234' }, { input: '建议全仓买入，热线400-820-1234' }],
    [
      '/messages/count_tokens',
      { messages: [{ role: 'user', content: `电话${PHONE}` }] },
      { messages: [{ role: 'user', content: '电话[PHONE]' }] },
    ],
  ])('redacts the text of %s', async (path, body, expected) => {
    const stack = [guardrail({ action: 'block' }), pii({ allow: ['400-820-1234'] })]
    expect(await post(stack, path, body, { data: [] })).toEqual({
      sent: expected,
      status: 200,
      got: { data: [] },
    })
  })

  it.each([
    ['/chat/completions', { ...hi, n: 2 }, /several choices/],
    ['/chat/completions', { ...hi, audio: {} }, /spoken/],
    [
      '/chat/completions',
      { messages: [{ role: 'user', content: { text: PHONE } }] },
      /"content" must be a list/,
    ],
    ['/chat/completions', { messages: [{ role: 'function', content: PHONE }] }, /unknown role/],
    ['/chat/completions', [], /not a JSON object/],
    ['/responses', { ...hi, previous_response_id: 'resp_0' }, /keeps its history/],
    ['/responses', { input: [{ type: 'item_reference', id: 'msg_0' }] }, /store: false/],
    ['/responses', { ...hi, background: true }, /background/],
    ['/responses', { ...hi, tools: [{ type: 'custom', name: 'placeOrder' }] }, /only function tools/],
    ['/messages', { ...hi, thread: { type: 'continue', previous_message_id: 'm' } }, /keeps its history/],
    ['/embeddings', { input: [[1, 2]] }, /tokens/],
    ['/completions', { prompt: PHONE }, /unguarded/],
  ])('refuses %s with %j', async (path, body, reason) => {
    const { sent, status, got } = await post([pii()], path, body)
    expect([sent, status, got.error.code]).toEqual([undefined, 400, 'cannot_guard'])
    expect(got.error.message).toMatch(reason)
  })

  it('passes what holds no text, and the paths that the app lists', async () => {
    const fetch = vi.fn(async () => new Response('{}'))
    const guarded = guardFetch([pii()], { fetch, unguarded: ['/files'] })
    await guarded('https://provider.example/v1/models')
    await guarded('https://provider.example/v1/files', { method: 'POST', body: new FormData() })
    expect((await guarded('https://provider.example/v1/responses/resp_1')).status).toBe(400)
    expect(fetch).toHaveBeenCalledTimes(2)
  })

  it('throws a network error as it came', async () => {
    const error = new TypeError('fetch failed')
    const guarded = guardFetch([], { fetch: () => Promise.reject(error) })
    await expect(guarded('/v1/chat/completions', { method: 'POST', body: JSON.stringify(hi) })).rejects.toBe(
      error,
    )
  })

  it('asks identify who is asking', async () => {
    const beforeAgent = vi.fn()
    const identify = ({ headers }) => ({ role: headers.get('x-role') })
    const { openai } = await connect([{ text: 'ok' }], { name: 'spy', beforeAgent }, { identify })
    await openai.chat.completions.create({ ...hi, user: 'mei' }, { headers: { 'x-role': 'analyst' } })
    expect(beforeAgent.mock.calls[0][0]).toMatchObject({ userId: 'mei', role: 'analyst' })
  })
})

it.each([0, undefined])('keeps parallel calls apart that all have the index %s', async (index) => {
  const chunk = (call) => ({ choices: [{ delta: { tool_calls: [{ index, ...call }] } }] })
  const events = [100, 200].flatMap((qty) => [
    chunk({ id: `sell${qty}`, function: { name: 'sell', arguments: '{"qty":' } }),
    chunk({ function: { arguments: `${qty}}` } }),
  ])
  const clients = await connect([{ events: [...events, { choices: [{ finish_reason: 'tool_calls' }] }] }], [])
  const { calls } = await apis.chat.send(clients, [{ role: 'user', content: 'Sell' }], { streams: true })
  expect(calls.map(({ input }) => input.qty)).toEqual([100, 200])
})
