import { budget, guardrail, pii, textOf } from '@stockpilot/hooks'
import { expect, test } from 'vitest'
import { scripted } from '../../../test/support.js'

const MARK = '…[truncated]…'
const user = (content) => ({ role: 'user', content })
const assistant = (content) => ({ role: 'assistant', content })
const exchange = (id, content, input = {}) => [
  { ...assistant(''), toolCalls: [{ id, name: 'look', input }] },
  { role: 'tool', toolCallId: id, content },
]
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index)

async function sent(input, maxContextChars, { outside = [], inside = [], system = undefined } = {}) {
  const { agent, model } = scripted(['Fine.'], [...outside, budget({ maxContextChars }), ...inside], {
    system,
  })
  const result = await agent.run(input)
  const { messages } = model.requests[0]
  return { result, messages, text: messages.map(textOf).join('') }
}

test('a context that fits is left alone', async () => {
  const { result, text } = await sent('12345', 5)
  expect([text, result.flags]).toEqual(['12345', []])
})

test('drops the oldest whole turns, and only from the request', async () => {
  const history = [user('a'.repeat(10)), assistant('b'.repeat(40)), user('c'), assistant('d'), user('e')]
  const { result, text } = await sent(history, 50, { system: 'S' })
  expect([text, result.flags]).toEqual(['Scde', ['context_truncated']])
  expect(result.messages.slice(0, 5)).toEqual(history)
})

test('at every limit, exchanges stay whole, the rule stays and no character is split', async () => {
  const wide = '涨📈𠮷'.repeat(25)
  const history = [user(wide), ...exchange('a', wide), assistant(wide), user(wide), ...exchange('b', wide)]
  const outside = [guardrail()]
  const [rule] = (await sent(history, 1e6, { outside })).messages
  expect(rule.role).toBe('system')
  for (const limit of range(rule.content.length + 60, rule.content.length + 680)) {
    const { messages, text } = await sent(history, limit, { outside })
    expect(messages[0]).toEqual(rule)
    expect(messages[1].role).toBe('user')
    const asked = messages.flatMap((message) => message.toolCalls?.map((call) => call.id) ?? [])
    expect(messages.flatMap((message) => message.toolCallId ?? [])).toEqual(asked)
    expect(asked).toContain('b')
    expect(text.isWellFormed()).toBe(true)
    expect(text.length).toBeLessThanOrEqual(limit)
  }
})

test.each(['x', '7', '涨', 'a.'])('an oversized question of %s loses only its middle', async (filler) => {
  const { text } = await sent(`start ${filler.repeat(500_000)} end?`, 12_000)
  expect(text).toMatch(/^start .+…\[truncated\]….+ end\?$/)
  expect(text.length).toBeGreaterThan(11_900)
  expect(text.length).toBeLessThanOrEqual(12_000)
})

test('shortens the largest texts, in parts and tool inputs too, and keeps the rest', async () => {
  const image = { type: 'image', image: new Uint8Array([1]) }
  const long = '长'.repeat(900)
  const history = [user([{ type: 'text', text: long }, image]), ...exchange('a', 'short', { qty: 5, long })]
  const { messages } = await sent(history, 300)
  const shortened = expect.stringContaining(MARK)
  expect(messages).toEqual([
    user([{ type: 'text', text: shortened }, image]),
    ...exchange('a', 'short', { qty: 5, long: shortened }),
  ])
})

test.each([
  '13812345678',
  '+86 138 1234 5678',
  '１３８１２３４５６７８',
  '138\u200b1234\u200b5678',
  'mei.tan@example.org',
  '6222 0212 3456 7890 128',
  '[BANK_CARD_12]',
])('never cuts through %s', async (value) => {
  for (const limit of range(60, 130)) {
    const { text } = await sent(`电话${value}，`.repeat(20), limit)
    expect(text.replaceAll(value, '').replace(MARK, '')).toMatch(/^[电话，]+$/)
  }
})

test('no digit gets past a later pii', async () => {
  for (const limit of range(40, 100)) {
    const { text } = await sent('手机13812345678，'.repeat(20), limit, { inside: [pii()] })
    expect(text.replaceAll('[PHONE_1]', '')).not.toMatch(/\d/)
  }
})

test('refuses when the system prompt leaves no room for the question', async () => {
  await expect(sent('What moved the market today?', 100, { system: 's'.repeat(95) })).rejects.toMatchObject({
    limit: 'maxContextChars',
    message: expect.stringContaining('system prompt'),
  })
})
