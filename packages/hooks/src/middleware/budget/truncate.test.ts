import { budget, guardrail, pii, textOf } from '@stockpilot/hooks'
import { expect, test } from 'vitest'
import { scripted } from '../../../test/support.js'

const MARK = '…[truncated]…'
const COUNTED = /…\[truncated\]…( \(\d+ of \d+ \w+ missing\) )?/
const user = (content) => ({ role: 'user', content })
const assistant = (content) => ({ role: 'assistant', content })
const exchange = (id, content, input = {}) => [
  { ...assistant(''), toolCalls: [{ id, name: 'look', input }] },
  { role: 'tool', toolCallId: id, content },
]
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index)

async function sent(
  input,
  maxContextChars,
  { outside = [], inside = [], system = undefined, context = undefined } = {},
) {
  const { agent, model } = scripted(['Fine.'], [...outside, budget({ maxContextChars }), ...inside], {
    system,
  })
  const result = await agent.run(input, { context })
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
  '$1,234,567,890.12',
  '$12.5 billion',
])('never cuts through %s', async (value) => {
  for (const limit of range(60, 130)) {
    const { text } = await sent(`电话${value}、`.repeat(20), limit)
    expect(text.replaceAll(value, '').replace(COUNTED, '')).toMatch(/^[电话、]+$/)
  }
})

test('no digit gets past a later pii', async () => {
  for (const limit of range(40, 100)) {
    const { text } = await sent('手机13812345678，'.repeat(20), limit, { inside: [pii()] })
    expect(text.replaceAll('[PHONE_1]', '').replace(COUNTED, '')).not.toMatch(/\d/)
  }
})

test('refuses when the system prompt leaves no room for the question', async () => {
  await expect(sent('What moved the market today?', 100, { system: 's'.repeat(95) })).rejects.toMatchObject({
    limit: 'maxContextChars',
    message: expect.stringContaining('system prompt'),
  })
})

test('by default, a long system prompt and a long report arrive whole', async () => {
  const report = 'Revenue rose. '.repeat(5000)
  const { result, messages } = await sent(report, undefined, { system: 'Be exact. '.repeat(1300) })
  expect([messages[1].content, result.flags]).toEqual([report, []])
})

test('large tool results do not push out earlier turns, in their own turn or later', async () => {
  const rule = 'Never trade more than 100 shares.'
  const rows = JSON.stringify(range(0, 9000).map((qty) => ({ symbol: `S${qty}`, qty })))
  const history = [user(rule), assistant('Understood.')]
  for (const turn of range(0, 8)) {
    history.push(user('And now?'), ...exchange(`call${turn}`, rows))
    const { messages } = await sent(history, 100_000)
    expect(messages).toHaveLength(history.length)
    expect(JSON.parse(messages.at(-1).content).length).toBeGreaterThan(1500)
    history.push(assistant('Here it is.'))
  }
})

test('a full window moves in blocks, so that most requests start as the last one did', async () => {
  const history = []
  const starts = new Set()
  for (const turn of range(0, 200)) {
    history.push(user(`Question ${turn}`.padEnd(50)))
    const { messages, text } = await sent(history, 10_000)
    expect(text.length).toBeLessThanOrEqual(10_000)
    if (turn > 100) expect(text.length).toBeGreaterThan(7000)
    starts.add(messages[0].content)
    history.push(assistant('a'.repeat(50)))
  }
  expect(starts.size).toBe(5)
})

test('drops whole documents of context, last first, and tells the model', async () => {
  const context = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(letter === 'd' ? 10 : 400))
  const { messages, result } = await sent('Why?', 1000, { context })
  const expected = [context[0], context[1], `${MARK} (2 of 4 documents missing)`, 'Why?']
  expect(messages.map(textOf)).toEqual(expected.map((text) => expect.stringContaining(text)))
  expect(result.flags).toEqual(['context_truncated'])
})

test('a long question is served before old turns', async () => {
  const history = range(0, 50).flatMap(() => [user('q'.repeat(50)), assistant('a'.repeat(50))])
  const report = 'Revenue rose. '.repeat(500)
  expect((await sent([...history, user(report)], 10_000)).messages.at(-1).content).toBe(report)
})
