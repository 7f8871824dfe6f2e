import { describe, expect, it, vi } from 'vitest'
import { PHONE } from '../../../test/ai-sdk.js'
import { apis, connect } from '../../../test/provider-clients.js'
import { guardrail, pii, rateLimit } from '../../index.js'
import { guardFetch } from './index.js'

const EMAIL = 'mei.tan@example.org'
const question = [{ role: 'user', content: 'Hello' }]

describe.each(Object.entries(apis))('fields beside the conversation: %s', (_, api) => {
  it('tells users apart without their addresses, and limits each by the real one', async () => {
    const clients = await connect([api.turn({ text: 'Hi.' })], [rateLimit({ maxRequests: 2 }), pii()])
    for (const user of [EMAIL, EMAIL, PHONE, 'u_42']) await api.send(clients, question, api.user(user))
    const ids = clients.requests.map(
      ({ body }) => body.user ?? body.safety_identifier ?? body.metadata.user_id,
    )
    expect(ids).toEqual([
      expect.stringMatching(/^user_\w+$/),
      ids[0],
      expect.stringMatching(/^user_/),
      'u_42',
    ])
    expect(ids[2]).not.toBe(ids[0])
    await expect(api.send(clients, question, api.user(EMAIL))).rejects.toMatchObject({ status: 429 })
  })

  it('masks metadata and unknown fields, with what the conversation has explained', async () => {
    const clients = await connect([api.turn({ text: 'Hi.' })], [pii()])
    const messages = [{ role: 'user', content: 'My password is Hunter2!x9', draft: `Call ${PHONE}` }]
    await api.send(clients, messages, {
      metadata: { customer_id: EMAIL, topic: 'Hunter2!x9 fails', desk: 'retail' },
      documents: [{ text: `Write to ${EMAIL}.`, page: 3 }],
    })
    expect(clients.requests[0].body).toMatchObject({
      metadata: { customer_id: '[EMAIL]', topic: '[SECRET] fails', desk: 'retail' },
      documents: [{ text: 'Write to [EMAIL].', page: 3 }],
    })
    expect(clients.sent()).not.toContain(PHONE)
  })

  it('leaves credentials, addresses and definitions as they are', async () => {
    const clients = await connect([api.turn({ text: 'Hi.' })], [pii()])
    const key = `sk-${'a1B2'.repeat(12)}`
    const fields = {
      api_key: key,
      data_sources: [{ parameters: { endpoint: 'http://52.14.8.9/search', authentication: { key } } }],
      response_format: { type: 'json_schema', json_schema: { schema: { enum: [PHONE] } } },
      seed: Number(PHONE),
    }
    await api.send(clients, question, fields)
    expect(clients.requests[0].body).toMatchObject(fields)
  })
})

it('gives each speaker a name of their own that is not theirs', async () => {
  const clients = await connect([{ text: 'Hi.' }], [pii()])
  const said = ['Margaret_Okafor', '张伟', 'Margaret_Okafor'].map((name) => ({ ...question[0], name }))
  await apis.chat.send(clients, [{ role: 'assistant', name: 'Alice', content: 'Hi.' }, ...said], {})
  const [agent, ...names] = clients.requests[0].body.messages.map(({ name }) => name)
  expect(agent).toBe('Alice')
  expect(names.join()).toMatch(/^(user_\w+),(?!\1)user_\w+,\1$/)
})

it('masks what describes an attached document', async () => {
  const clients = await connect([apis.messages.turn({ text: 'Hi.' })], [pii()])
  const source = { type: 'base64', media_type: 'application/pdf', data: 'JVBERi0=' }
  const content = [{ type: 'document', source, context: `Statement for ${EMAIL}` }]
  await apis.messages.send(clients, [{ role: 'user', content }], {})
  expect(clients.requests[0].body.messages[0].content).toEqual([
    { type: 'document', source, context: 'Statement for [EMAIL]' },
  ])
})

it('hides the user of an embedding', async () => {
  const { openai, requests } = await connect([{ json: { data: [] } }], [pii()])
  await openai.embeddings.create({ model: 'embed', input: 'Hello', user: EMAIL })
  expect(requests[0].body).toMatchObject({ input: 'Hello', user: expect.stringMatching(/^user_/) })
})

it.each([
  ['without pii', guardrail()],
  ['that pii allows', pii({ allow: [EMAIL] })],
])('changes nothing %s', async (_, layer) => {
  const clients = await connect([{ text: 'Hi.' }], [layer])
  await apis.chat.send(clients, question, { user: EMAIL })
  expect(clients.requests[0].body.user).toBe(EMAIL)
})

it('leaves the text of an embedding as it is, but for personal data', async () => {
  const fetch = vi.fn(async () => Response.json({}))
  const body = JSON.stringify({ input: 'See [NOTE_1], or ring 13812345678' })
  await guardFetch([pii()], { fetch })('http://provider.test/embeddings', { method: 'POST', body })
  expect(JSON.parse(fetch.mock.calls[0][1].body).input).toBe('See [NOTE_1], or ring [PHONE]')
})
