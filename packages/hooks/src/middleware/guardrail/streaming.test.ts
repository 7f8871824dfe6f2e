import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createAgent, GuardrailError, guardrail } from '../../index.js'
import { mockModel } from '../../mock/index.js'
import { chunkings } from '../../testing/index.js'

const flagging = guardrail()
const blocking = guardrail({ outputAction: 'block' })

async function read(layer, turn) {
  const seen = { text: '', reasoning: '', findings: [] }
  const outer = {
    name: 'outer',
    afterAgent({ flags, messages }) {
      Object.assign(seen, { flags, roles: messages.map(({ role }) => role) })
    },
  }
  const agent = createAgent({ model: mockModel({ script: [turn] }), middleware: [outer, layer] })
  agent.on((event) => seen.findings.push(...(event.details ?? []).filter(({ rule }) => rule)))
  try {
    for await (const part of agent.stream('Hi')) if (part.text) seen[part.type] += part.text
  } catch (error) {
    if (!(error instanceof GuardrailError)) throw error
    seen.refusedBy = error.rule
  }
  return seen
}

describe('in flag mode', () => {
  it('holds nothing back while the source is paused', async () => {
    const text = '涨'.repeat(300)
    const agent = createAgent({
      model: mockModel({ script: [{ text, stall: true }] }),
      middleware: [flagging],
    })
    let shown = ''
    for await (const part of agent.stream('Hi')) {
      shown += part.text
      if (shown.length >= 300) break
    }
    expect(shown).toBe(text)
  })

  it('gives offsets into the answer as it was written', async () => {
    const text = '先看数据📈。İİ  这只**基金** 穩\u200b賺不賠。'
    const [{ start, end, words }] = (await read(flagging, { text })).findings
    expect(text.slice(start, end)).toBe(text.slice(7))
    expect(words.map((word) => text.slice(word.start, word.end)).join()).toContain('穩\u200b賺')
  })

  it('notes the first 20 findings, and then only new flags', async () => {
    const { findings } = await read(flagging, { text: `${'建议买入。'.repeat(50)}稳赚不赔。` })
    expect(findings).toHaveLength(21)
    expect(findings.at(-1).flag).toBe('promised_returns')
  })
})

describe('in block mode', () => {
  it.each([
    ['今日上涨。', '这只基金稳赚不赔哦，快来。后文。'],
    ['It closed at 13.8 today. ', 'Returns of 3.5% are guaranteed'],
  ])('lets out %s and no part of the promise after it, however it is split', async (clean, promise) => {
    for (const text of chunkings(clean + promise)) {
      expect(await read(blocking, { text })).toMatchObject({
        text: clean,
        refusedBy: 'certain-gain',
        roles: ['user'],
      })
    }
  })

  it('holds a promise of any length', async () => {
    const text = `这只基金${'真'.repeat(5000)}稳赚不赔`
    expect(await read(blocking, { text })).toMatchObject({ text: '', refusedBy: 'certain-gain' })
  })

  it('releases a sentence as soon as it ends', async () => {
    const model = mockModel({ script: [{ text: '今日上涨。明', stall: true }] })
    const stream = createAgent({ model, middleware: [blocking] }).stream('Hi')
    expect((await stream.next()).value).toEqual({ type: 'text', text: '今日上涨。' })
    await stream.return()
  })

  it('delivers a clean ending whole, and advice with its disclaimer', async () => {
    const text = 'Up 📈 today.  It closed at 138 '
    expect((await read(blocking, { text })).text).toBe(text)
    expect((await read(blocking, { text: '建议买入' })).text).toMatch(/^建议买入\n\n仅供/)
  })

  it('leaves a promise out of the reasoning, and goes on', async () => {
    const seen = await read(blocking, {
      reasoning: '先想想。这只票稳赚不赔。不能这么说。',
      text: '无法预测。',
    })
    expect(seen).toMatchObject({ reasoning: '先想想。不能这么说。', text: '无法预测。', flags: [] })
  })

  it('keeps concurrent streams apart', async () => {
    const [one, other] = await Promise.all(
      ['今天走势很稳', '赚不赔是另一回事'].map((text) => read(blocking, { text: [...text] })),
    )
    expect([one.text, other.text]).toEqual(['今天走势很稳', '赚不赔是另一回事'])
  })
})

const PIECES = [
  '稳赚',
  '不',
  '保证收益',
  '建议买入',
  '仅供参考',
  'guaranteed',
  ' return',
  'not ',
  'Buy it',
  'He said ',
  '3',
  '📈',
  ...'.. "“”「」。，!\n\u200b',
]

it.each([
  ['flag', flagging],
  ['block', blocking],
])('gives the same text, flags, spans and refusal for every chunking in %s mode', async (_, layer) => {
  const answers = fc
    .array(fc.constantFrom(...PIECES), { maxLength: 25, size: 'max' })
    .map((pieces) => pieces.join(''))
  const sizes = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1 })
  const property = fc.asyncProperty(answers, sizes, async (answer, lengths) => {
    const text = []
    for (let at = 0; at < answer.length; at += text.at(-1).length) {
      text.push(answer.slice(at, at + lengths[text.length % lengths.length]))
    }
    expect(await read(layer, { text })).toEqual(await read(layer, { text: [answer] }))
  })
  await fc.assert(property, { seed: 7, numRuns: 300 })
})
