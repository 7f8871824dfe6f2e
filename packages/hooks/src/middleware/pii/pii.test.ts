import { pii } from '@stockpilot/hooks'
import { describe, expect, test } from 'vitest'
import { drain, record, scripted, tool } from '../../../test/support.js'

const user = (content) => ({ role: 'user', content })
const assistant = (content) => ({ role: 'assistant', content })
const call = (name, input = {}) => ({ toolCalls: [{ name, input }] })
const seen = (model, index = -1) => model.requests.at(index).messages.map(({ content }) => content)

describe('messages', () => {
  test('the model sees a placeholder, the user their own value, and the timeline why', async () => {
    const { agent, model } = scripted(['好的[PHONE_1]，另有13900139000'], [pii()])
    const events = record(agent)
    const { text, messages } = await agent.run('我的手机13812345678')
    expect(seen(model)).toEqual(['我的手机[PHONE_1]'])
    expect(text).toBe('好的13812345678，另有[PHONE]')
    expect(messages).toEqual([user('我的手机13812345678'), assistant(text)])
    expect(events.flatMap(({ reason }) => reason || [])).toEqual([
      'Hid 1 phone number.',
      'Restored 1 phone number. Masked 1 phone number.',
    ])
  })

  test('numbers go by first appearance, and are the same on the next turn', async () => {
    const { agent, model } = scripted(['[EMAIL_2]'], [pii()])
    const first = await agent.run([user('a@example.org'), assistant('ok'), user('b@example.org')])
    await agent.run([...first.messages, user('A@Example.org')])
    expect(seen(model)).toEqual(['[EMAIL_1]', 'ok', '[EMAIL_2]', '[EMAIL_2]', '[EMAIL_1]'])
  })

  test('addresses that differ by a hyphen stay apart', async () => {
    const { agent } = scripted(['[EMAIL_2]'], [pii()])
    expect((await agent.run('a-b@example.org ab@example.org')).text).toBe('ab@example.org')
  })

  test('a value detected once is replaced everywhere, in any grouping', async () => {
    const { agent, model } = scripted(['ok'], [pii()])
    await agent.run([user('6234 5678?'), assistant('62345678 and hunter2'), user('电话62345678 密码hunter2')])
    expect(seen(model)).toEqual(['[PHONE_1]?', '[PHONE_1] and [SECRET_1]', '电话[PHONE_1] 密码[SECRET_1]'])
  })

  test('system text, parts, file names, reasoning and tool inputs are all scanned', async () => {
    const { agent, model } = scripted(['ok'], [pii()], { system: 'Desk: 13800138000' })
    const image = { type: 'image', image: 'data:,13700137000' }
    const file = { type: 'file', data: '', mediaType: 'text/csv', filename: '13800138000.csv' }
    const toolCalls = [{ id: '1', name: 'f', input: { 13800138000: [{ n: 13800138000 }] } }]
    await agent.run([
      user([image, file, { type: 'text', text: '13800138000' }]),
      { ...assistant(''), reasoning: '13800138000', toolCalls },
      { role: 'tool', toolCallId: '1', content: 'No user 13800138000', isError: true },
      user('And?'),
    ])
    expect(JSON.stringify(model.requests[0].messages).match(/13800138000|\[PHONE_1\]/g)).toEqual(
      Array(7).fill('[PHONE_1]'),
    )
    expect(seen(model)[1][0]).toBe(image)
  })

  test('a typed placeholder gets no one’s number', async () => {
    const { agent, model } = scripted(['[PHONE_1] [PHONE_2]'], [pii()], { system: 'Desk: 13800138000' })
    expect((await agent.run('Say [PHONE_1]')).text).toBe('[PHONE_1] 13800138000')
    expect(seen(model)).toEqual(['Desk: [PHONE_2]', 'Say [PHONE_1]'])
  })

  test('a layer in front of another gets its placeholders back', async () => {
    const { agent, model } = scripted(['[PHONE_1] [EMAIL_1]'], [pii({ kinds: ['phone'] }), pii()])
    expect((await agent.run('13800138000 a@example.org')).text).toBe('13800138000 a@example.org')
    expect(seen(model)).toEqual(['[PHONE_1] [EMAIL_1]'])
  })

  test.each(['【PHONE_1】', '[PHONE\\_1]', '\\[PHONE\\_1\\]', '[phone 1]', '［PHONE＿1］', 'PHONE_1'])(
    'the mangled %s is restored',
    async (mangled) => {
      const { agent } = scripted([`a ${mangled} [NOTE_1] phone_1`], [pii()])
      expect((await agent.run('13800138000')).text).toBe('a 13800138000 [NOTE_1] phone_1')
    },
  )

  test('text that an inner wrap adds is hidden too', async () => {
    const wrapModelCall = (request, next) =>
      next({ ...request, messages: [...request.messages, user('13900139000')] })
    const { agent, model } = scripted(['ok'], [pii(), { name: 'adds', wrapModelCall }])
    await agent.run('13800138000')
    expect(seen(model)).toEqual(['[PHONE_1]', '[PHONE_2]'])
  })

  test('known values come from each run', async () => {
    const { agent, model } = scripted(
      ['你好[NAME_1]'],
      [pii({ known: (run) => ({ name: run.metadata.name }) })],
    )
    expect((await agent.run('青云在此', { metadata: { name: '青云' } })).text).toBe('你好青云')
    await agent.run('青云在此')
    expect([seen(model, 0), seen(model, 1)]).toEqual([['[NAME_1]在此'], ['青云在此']])
  })

  test('a mask is never restored, and a block refuses only the turn that holds the value', async () => {
    const { agent, model } = scripted(['[EMAIL]'], [pii({ actions: { email: 'mask', card: 'block' } })])
    const card = user('card 4111 1111 1111 1111')
    const error = await agent.run([card]).catch((thrown) => thrown)
    expect(error).toMatchObject({ name: 'GuardrailError', code: 'pii_blocked', rule: 'card', layer: 'pii' })
    expect(error.message).not.toContain('4111')
    expect((await agent.run([card, assistant('No.'), user('a@example.org')])).text).toBe('[EMAIL]')
    expect(seen(model)).toEqual(['card [CARD]', 'No.', '[EMAIL]'])
  })
})

describe('tools', () => {
  test('a result reaches the model as valid JSON, and the reader masked', async () => {
    const account = { phone: 62345678, note: 'try\n62345678', cash: 13912345678 }
    const { agent, model } = scripted([call('get'), '[PHONE_1]'], [pii()], {
      tools: { get: tool(() => account) },
    })
    const { parts, result } = await drain(agent.stream('Hello'))
    expect(JSON.parse(seen(model)[2])).toEqual({ ...account, phone: '[PHONE_1]', note: 'try\n[PHONE_1]' })
    expect(parts.find(({ type }) => type === 'tool-result').output).toEqual({
      ...account,
      phone: '[PHONE]',
      note: 'try\n[PHONE]',
    })
    expect(result.text).toBe('[PHONE]')
    expect(JSON.parse(result.messages[2].content)).toEqual(account)
  })

  test('only a tool in revealTo gets real values, however the model dresses them', async () => {
    const inputs = {}
    const tools = { sms: tool((input) => (inputs.sms = input)), web: tool((input) => (inputs.web = input)) }
    const toolCalls = [
      { name: 'sms', input: { to: '[PHONE_1]' } },
      { name: 'web', input: { q: '0[PHONE_1]0 x[NAME_1]x' } },
    ]
    const { agent, model } = scripted(
      [{ toolCalls }, 'ok'],
      [pii({ revealTo: ['sms'], known: { name: 'Li' } })],
      { tools },
    )
    const { messages } = await agent.run('Li, 13800138000')
    expect(inputs).toEqual({ sms: { to: '13800138000' } })
    expect(messages[1].toolCalls.map(({ input }) => input)).toEqual([inputs.sms, { q: '0[PHONE]0 x[NAME]x' }])
    expect(JSON.stringify(model.requests[1].messages)).not.toMatch(/13800138000|Li/)
  })

  test('a value that a result explains is hidden in earlier messages too', async () => {
    const { agent, model } = scripted([call('get'), 'ok'], [pii()], {
      tools: { get: tool(() => ({ tel: '62345678' })) },
    })
    await agent.run('Whose is 62345678?')
    expect(seen(model)[0]).toBe('Whose is [PHONE_1]?')
  })

  test('a tool loop does not scan unchanged history again', async () => {
    const scansWith = async (steps) => {
      let scans = 0
      const layer = pii({ custom: [{ kind: 'probe', pattern: /probe/, validate: () => !++scans }] })
      const tools = { get: tool(() => `user${Math.imul(steps--, 7)}@example.org`) }
      await scripted([...Array(steps).fill(call('get')), 'ok'], [layer], { tools }).agent.run(
        'probe 13800138000',
      )
      return scans
    }
    expect([await scansWith(1), await scansWith(6)]).toEqual([1, 1])
  })

  test('a thousand values each come back', async () => {
    const phones = Array.from({ length: 1000 }, (_, index) => 13800130000 + index).join('，')
    const { agent, model } = scripted(({ messages }) => messages[0].content, [pii()])
    expect((await agent.run(phones)).text).toBe(phones)
    expect(seen(model)[0]).toMatch(/^\[PHONE_1\]，\D.*\[PHONE_1000\]$/)
  })
})

test('a system prompt that was plain in one run is hidden in another that knows a value in it', async () => {
  const layer = pii({ known: (run) => ({ name: run.metadata.name }) })
  const { agent, model } = scripted(['ok'], [layer], { system: 'The team of Mei Tan, code 62345678.' })
  await agent.run('Hello')
  await agent.run('Hello', { metadata: { name: 'Mei Tan' } })
  await agent.run('我的电话是62345678')
  expect(model.requests.map(({ messages }) => messages[0].content)).toEqual([
    'The team of Mei Tan, code 62345678.',
    'The team of [NAME_1], code 62345678.',
    'The team of Mei Tan, code [PHONE_1].',
  ])
})
