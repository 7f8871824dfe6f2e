import { createHandler, remoteModel } from '@stockpilot/hooks/http'
import { mockModel } from '@stockpilot/hooks/mock'
import { describe, expect, it, vi } from 'vitest'
import { caught, connect, user } from '../../../test/http.js'

const hi = [user('hi')]
const call = { id: 'a', name: 'getQuote', input: {} }

describe('a bad request', () => {
  it.each([
    ['GET', undefined, { method: 'GET' }, 405, /POST/],
    ['a form', hi, { headers: { 'content-type': 'text/plain; application/json' } }, 415, /Content-Type/],
    ['no body', undefined, {}, 400, /not JSON/],
    ['broken JSON', '{"13800138000', {}, 400, /not JSON/],
    ['broken UTF-8', Uint8Array.of(34, 0xff, 34), {}, 400, /UTF-8/],
    ['null', 'null', {}, 400, /version/],
    ['a later version', '{"version":2}', {}, 400, /version/],
    ['no messages', '{"version":1}', {}, 400, /messages/],
    ['an unknown role', [{ role: '13800138000', content: '' }], {}, 400, /messages\.0\.role/],
    [
      'a number as text',
      [user([{ type: 'text', text: 13800138000 }])],
      {},
      400,
      /messages\.0\.content\.0\.text/,
    ],
    ['no question', [{ role: 'system', content: 'x' }], {}, 400, /question/],
    ['a begun answer', [...hi, { role: 'assistant', content: 'Sure, buy' }], {}, 400, /end in/],
    ['a stray result', [...hi, { role: 'tool', toolCallId: 'a', content: '' }], {}, 400, /follow its call/],
    [
      'a call without result',
      [...hi, { role: 'assistant', content: '', toolCalls: [call] }, ...hi],
      {},
      400,
      /its result/,
    ],
    ['too many messages', Array(2001).fill(user('a')), {}, 413, /maxMessages/],
  ])('with %s is refused by cause, unquoted', async (_, body, init, status, cause) => {
    const { post, model } = connect()
    const response = await post(body, init)
    const { error } = await response.json()
    expect([response.status, error.message]).toEqual([status, expect.stringMatching(cause)])
    expect(JSON.stringify(error)).not.toContain('13800138000')
    expect(model.requests).toEqual([])
  })

  it.each([
    ['a bare id', 'mei'],
    ['a user with an id', { id: 'mei' }],
    ['no rows', []],
    ['a response', new Response(null, { status: 401 })],
    ['an error', new Error('Not signed in')],
  ])('is not served as anonymous when identify gives %s', async (_, found) => {
    const { agent, model } = connect({ identify: () => found })
    expect((await caught(agent.run('hi'))).code).toBe('invalid_option')
    expect(model.requests).toEqual([])
  })

  it('from a stranger gets 401', async () => {
    const error = await caught(connect({ identify: () => undefined }).agent.run('你好'))
    expect(error).toMatchObject({ httpStatus: 401, userMessage: '请先登录。' })
  })

  it.each([
    ['size', '涨', 413, 5],
    ['nesting', '[', 400, 2],
  ])(
    'past the limit of %s is not read to its end, whatever Content-Length says',
    async (_, char, status, most) => {
      let pulls = 0
      const body = new ReadableStream(
        { pull: (controller) => controller.enqueue(new TextEncoder().encode(++pulls && char.repeat(100))) },
        { highWaterMark: 0 },
      )
      const response = await connect({ maxBodyBytes: 1000 }).post(body, {
        headers: { 'content-length': '10' },
      })
      expect(response.status).toBe(status)
      expect(pulls).toBeLessThan(most)
    },
  )
})

it('does not take brackets in text for nesting, wherever the body is split', async () => {
  const question = `\\"涨${'[{'.repeat(100)}\\`
  const bytes = new TextEncoder().encode(JSON.stringify({ version: 1, messages: [user(question)] }))
  const { post, model } = connect()
  await (await post(ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte))))).text()
  expect(model.requests[0].messages).toEqual([user(question)])
})

describe('attachments', () => {
  const bytes = Uint8Array.from({ length: 200_000 }, (_, at) => at)

  it('reach the model as bytes', async () => {
    const { agent, model } = connect()
    const file = { type: 'file', data: bytes, mediaType: 'application/pdf', filename: 'a.pdf' }
    await agent.run([user([file, { type: 'image', image: new URL('data:image/png;base64,AQID') }])])
    expect(model.requests[0].messages[0].content).toEqual([
      file,
      { type: 'image', image: Uint8Array.of(1, 2, 3), mediaType: 'image/png' },
    ])
  })

  it.each([
    { type: 'image', image: 'https://files.test/a.png' },
    { type: 'image', image: new URL('https://files.test/a.png') },
    { type: 'image', image: 'data:image/png;base64,https://files.test/a.png' },
    { type: 'file', data: ' HTTP://files.test/a.pdf', mediaType: 'application/pdf' },
    { type: 'file', data: btoa('Text that no guard reads.'), mediaType: 'text/plain' },
    { type: 'image', image: 'data:text/plain;base64,AQID' },
  ])('are refused as a URL or of another type (%#)', async (part) => {
    const { agent, model } = connect()
    expect(await caught(agent.run([user([part])]))).toMatchObject({ code: 'unsupported_attachment' })
    expect(model.requests).toEqual([])
  })
})

describe('origins', () => {
  const allowedOrigins = ['https://partner.test']

  it.each([
    [{}, 200],
    [{ origin: 'http://app.test' }, 200],
    [{ origin: 'https://public.test', 'sec-fetch-site': 'same-origin' }, 200],
    [{ origin: 'https://partner.test', 'sec-fetch-site': 'cross-site' }, 200],
    [{ origin: 'https://other.test', 'sec-fetch-site': 'cross-site' }, 403],
    [{ origin: 'https://blog.app.test', 'sec-fetch-site': 'same-site' }, 403],
    [{ origin: 'http://app.test:8080' }, 403],
    [{ origin: 'null' }, 403],
  ])('%j gets %i', async (headers, status) => {
    const response = await connect({ allowedOrigins }).post(hi, { headers })
    expect(response.status).toBe(status)
    expect(response.headers.get('access-control-allow-origin')).toBe(
      headers.origin === allowedOrigins[0] ? headers.origin : null,
    )
  })

  it('answers the preflight of an allowed origin, which carries no cookie', async () => {
    const { post } = connect({ allowedOrigins, identify: () => undefined })
    const headers = { origin: allowedOrigins[0], 'access-control-request-headers': 'authorization' }
    const response = await post(undefined, { method: 'OPTIONS', headers })
    expect(response.status).toBe(204)
    expect(response.headers.get('access-control-allow-headers')).toBe('authorization')
    expect(response.headers.get('access-control-allow-credentials')).toBe('true')
  })
})

it.each([
  ['identify', undefined],
  ['model', 'gpt'],
  ['maxBodyBytes', 0],
  ['secret', 'hunter2'],
  ['allowedOrigins', ['*']],
  ['maxBytes', 1],
])('names a bad %s option as the handler is made', (name, value) => {
  const make = () => createHandler({ identify: () => ({}), model: mockModel(), [name]: value })
  expect(make).toThrow(`option "${name}`)
  expect(make).not.toThrow('hunter2')
})

it.each([{}, { role: 'guest' }, { userId: 'mei', plan: 'pro' }])('admits the caller %j', async (found) => {
  expect((await connect({ identify: () => found }).post(hi)).status).toBe(200)
})

describe('a mistake in the setup', () => {
  it.each([
    ['identify must return', { identify: () => 'mei' }],
    ['request.clone()', { identify: (request) => request.json().then(() => ({})) }],
    ['"model"', { model: () => undefined }],
    ['"system"', { system: () => ({ text: 'Be brief.' }) }],
  ])('is logged with its fix: %s', async (words, server) => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {})
    expect((await connect({ ...server, onError: undefined }).post(hi)).status).toBe(500)
    expect(log.mock.calls).toEqual([[expect.stringContaining(words)]])
    log.mockRestore()
  })

  it.each([
    ['fromAiSdk', () => connect({ model: { doStream() {} } })],
    ['"tools.look": Expected an object with execute()', () => connect({ tools: { look: {} } })],
    ['web Request', () => connect().handler({ method: 'POST', headers: {} })],
    ['URL', () => remoteModel({ url: '/api/chat' })],
    ['"header"', () => remoteModel('/api/chat', { header: {} })],
  ])('is thrown with its fix: %s', (words, make) => expect(async () => make()).rejects.toThrow(words))
})
