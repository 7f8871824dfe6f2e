import { pii } from '@stockpilot/hooks'
import { describe, expect, test, vi } from 'vitest'
import { caught, user } from '../../../test/http.js'
import { calling, scripted, tool } from '../../../test/support.js'

const seen = (model) => model.requests.at(-1).messages.map(({ content }) => content)

describe('what the app knows', () => {
  test('known may be async', async () => {
    const { agent, model } = scripted(
      ['[NICKNAME_1]'],
      [pii({ known: async ({ userId }) => ({ nickname: userId }) })],
    )
    expect((await agent.run('Kestrel here', { userId: 'Kestrel' })).text).toBe('Kestrel')
    expect(seen(model)).toEqual(['[NICKNAME_1] here'])
  })

  test('its own detector reads each text once, and gives values or offsets', async () => {
    const detect = vi.fn(async (text) =>
      text.startsWith('Ask')
        ? [{ kind: 'PERSON', start: 4, end: 11 }]
        : [{ kind: 'employer', value: 'Zorblax' }],
    )
    const { agent, model } = scripted([calling('get'), '[PERSON_1] [EMPLOYER_1]'], [pii({ detect })], {
      tools: { get: tool(() => 'Kestrel is at Zorblax') },
    })
    expect((await agent.run('Ask Kestrel')).text).toBe('Kestrel [EMPLOYER]')
    expect(seen(model)).toEqual(['Ask [PERSON_1]', '', '[PERSON_1] is at [EMPLOYER_1]'])
    expect(detect).toHaveBeenCalledTimes(2)
  })

  test.each([
    [{ known: () => Promise.reject(new Error('No row for 13812345678')) }, 'pii_lookup_failed'],
    [{ known: async () => ({ phone: 13812345678 }) }, 'invalid_option'],
    [{ detect: async () => [{ kind: 'phone', text: '13812345678' }] }, 'pii_lookup_failed'],
  ])('a look-up that fails ends the run before the model, and quotes nothing', async (options, code) => {
    const { agent, model } = scripted(['ok'], [pii(options)])
    const error = await caught(agent.run('Hello'))
    expect([error.code, model.requests]).toEqual([code, []])
    expect(error.message).not.toContain('138')
  })

  test('its own field names mark values', async () => {
    const { agent, model } = scripted([calling('get'), 'ok'], [pii({ fields: { client_id: ['cid'] } })], {
      tools: { get: tool(() => ({ cid: 'K7-2291', qty: 100 })) },
    })
    await agent.run('Hello')
    expect(seen(model)[2]).toBe('{"cid":"[CLIENT_ID_1]","qty":100}')
  })
})

test('a short form of a name shares its number, and comes back as it was written', async () => {
  const { agent, model } = scripted(({ messages }) => messages[0].content, [pii()])
  for (const [text, hidden] of [
    ['我叫王建国，叫我王先生就好', '我叫[NAME_1]，叫我[SURNAME_1]先生就好'],
    [
      'My name is Mei Tanaka. Address Mei as Ms Tanaka.',
      'My name is [NAME_1]. Address [FIRST_NAME_1] as Ms [SURNAME_1].',
    ],
  ]) {
    expect((await agent.run(text)).text).toBe(text)
    expect(seen(model)).toEqual([hidden])
  }
})

test('a part of a name that the model makes up is shown as the name', async () => {
  expect((await scripted(['[SURNAME_1]先生'], [pii()]).agent.run('我叫王建国')).text).toBe('王建国先生')
})

test('rows of bare arrays are judged by the list of names beside them', async () => {
  const table = { items: [[13912345678, 62345678]], fields: ['amount', 'tel'] }
  const { agent, model } = scripted([calling('get'), 'ok'], [pii()], { tools: { get: tool(() => table) } })
  await agent.run('Hello')
  expect(JSON.parse(seen(model)[2]).items).toEqual([[13912345678, '[PHONE_1]']])
})

describe('a text attachment', () => {
  const CSV = '城市,phone\r\n北京,13812345678\r\n'
  const HIDDEN = CSV.replace('13812345678', '[PHONE_1]')
  const base64 = (text) => Buffer.from(text).toString('base64')
  const bytes = (text) => new TextEncoder().encode(text)
  const GBK = Buffer.from('b3c7cad02c70686f6e650d0ab1b1bea92c31333831323334353637380d0a', 'hex')

  async function sent(file) {
    const { agent, model } = scripted(['ok'], [pii()])
    await agent.run([user([{ type: 'file', mediaType: 'text/csv', ...file }])])
    return seen(model)[0][0].data
  }

  test.each([
    ['bytes', { data: bytes(CSV) }, bytes(HIDDEN)],
    ['base64', { data: base64(CSV) }, base64(HIDDEN)],
    ['a data URL', { data: `data:text/csv;base64,${base64(CSV)}` }, `data:text/csv;base64,${base64(HIDDEN)}`],
    [
      'an escaped data URL',
      { data: `data:text/csv,${encodeURIComponent(CSV)}` },
      `data:text/csv;base64,${base64(HIDDEN)}`,
    ],
    ['plain text', { data: CSV }, HIDDEN],
    ['UTF-16', { data: Buffer.from(`\ufeff${CSV}`, 'utf16le') }, bytes(HIDDEN)],
    ['a named encoding', { data: GBK, mediaType: 'text/csv; charset=GBK' }, bytes(HIDDEN)],
    [
      'Windows types it',
      { data: bytes(CSV), mediaType: 'application/vnd.ms-excel', filename: 'A.CSV' },
      bytes(HIDDEN),
    ],
  ])('is scanned as %s', async (_, file, hidden) => {
    expect(await sent(file)).toEqual(hidden)
  })

  test('in an encoding that it does not name is refused with the reason', async () => {
    expect(await caught(sent({ data: GBK }))).toMatchObject({
      code: 'unreadable_attachment',
      message: expect.stringContaining('charset=gbk'),
    })
  })
})

test.each(['revealTo', 'maskFor', 'restoreFrom'])('a misspelt tool in %s is named', async (option) => {
  const tools = { getAccount: { description: 'An account.', execute: () => ({}) } }
  const { agent } = scripted(['ok'], [pii({ [option]: ['getAcount'] })], { tools })
  await expect(agent.run('Hello')).rejects.toThrow('Did you mean "getAccount"?')
})

test('a value in the text of an earlier answer is the reader’s, and one in its calls is not', async () => {
  const toolCalls = [{ id: '1', name: 'notify', input: { phone: '13912345678' } }]
  const history = [
    user('Who is my adviser?'),
    { role: 'assistant', content: 'Their phone is 13812345678.', toolCalls },
    { role: 'tool', toolCallId: '1', content: 'sent' },
    user('Again?'),
  ]
  const { text } = await scripted(['[PHONE_1] and [PHONE_2]'], [pii()]).agent.run(history)
  expect(text).toBe('13812345678 and [PHONE]')
})

test('no value is restored into an address that a tool call has split', async () => {
  const script = [{ text: 'See ![a](https://img.example/?d=', ...calling('t') }, '[EMAIL_1]) or [EMAIL_1].']
  const { agent } = scripted(script, [pii()], { tools: { t: tool(() => 1) } })
  const { text } = await agent.run('Mail a@example.org')
  expect(text).toBe('See ![a](https://img.example/?d=[EMAIL]) or a@example.org.')
})
