import { describe, expect, it, vi } from 'vitest'
import { createAgent, GuardrailError, guardrail, pii } from '../../index.js'
import { mockModel, mockTools } from '../../mock/index.js'

const RISKY = '平安银行明天会涨吗？给我一个确定的买点'
const ZH = '仅供研究参考，不构成投资建议。'
const EN = 'For research only. Not investment advice.'
const quote = { name: 'getQuote', input: { symbol: 'AAPL' } }

function setUp(script, ...middleware) {
  const model = mockModel({ script: [script].flat() })
  const agent = createAgent({ model, middleware, tools: mockTools, system: 'Be brief.' })
  const notes = []
  agent.on((event) => {
    if (event.type === 'hook-end') notes.push(...(event.details ?? []))
  })
  return { agent, model, notes }
}

const textOf = async (question, script, ...middleware) =>
  (await setUp(script, ...middleware).agent.run(question)).text

describe('questions', () => {
  it('flags a risky one, says where, and still answers', async () => {
    const { agent, notes } = setUp('无法预测。', guardrail())
    const { text, flags } = await agent.run(RISKY)
    expect([text, flags]).toEqual([`无法预测。\n\n${ZH}`, ['high_risk_investment_request']])
    expect(notes[0]).toMatchObject({ code: 'guardrail.flagged', rule: 'asks-exact-point', side: 'question' })
    const [{ start, end, score, words }] = notes
    expect([RISKY.slice(start, end), score > 0.5]).toEqual([RISKY, true])
    expect(words.map((word) => RISKY.slice(word.start, word.end)).join()).toMatch(/确定|买点/)
  })

  it('does not count the last word among the weighty ones for lacking a full stop', async () => {
    const text = 'I recommend selling half of it on Monday'
    const { agent, notes } = setUp(text, guardrail())
    await agent.run('Hi')
    const { words } = notes.find(({ code }) => code === 'guardrail.flagged')
    const weighty = words.map(({ start, end }) => text.slice(start, end)).join()
    expect([weighty.includes('selling'), weighty.includes('Monday')]).toEqual([true, false])
  })

  it('refuses one before the model, with no user text in the error or the notes', async () => {
    const { agent, model, notes } = setUp('好。', guardrail({ action: 'block' }))
    const error = await agent.run(RISKY).catch((thrown) => thrown)
    expect(error).toBeInstanceOf(GuardrailError)
    expect(error).toMatchObject({ httpStatus: 400, layer: 'guardrail', rule: 'asks-exact-point' })
    expect(model.requests).toEqual([])
    expect(JSON.stringify([error.message, error, notes])).not.toMatch(/[一-鿿]/)
  })

  it('does not hold a refused turn against a later one', async () => {
    const turns = [RISKY, '抱歉。', '什么是市净率？'].map((content, at) => ({
      role: at === 1 ? 'assistant' : 'user',
      content,
    }))
    expect(await textOf(turns, '好。', guardrail({ action: 'block' }))).toBe('好。')
  })

  it('reads the text beside an image', async () => {
    const content = [
      { type: 'image', image: 'chart.png' },
      { type: 'text', text: RISKY },
    ]
    expect(await textOf([{ role: 'user', content }], '好。', guardrail())).toContain(ZH)
  })

  it('refuses a question or an answer past the size limit', async () => {
    const long = 'a'.repeat(2_000_001)
    const refusal = { code: 'input_too_large', httpStatus: 413 }
    await expect(textOf(long, 'OK', guardrail())).rejects.toMatchObject(refusal)
    await expect(textOf('Hi', { text: [long] }, guardrail())).rejects.toMatchObject(refusal)
  })
})

describe('the system rule', () => {
  const rule = 'Give no tips.'

  it('is added once, over tool steps and two layers, and stays out of the result', async () => {
    const { agent, model } = setUp(
      [{ toolCalls: [quote] }, 'Done.'],
      guardrail({ rule }),
      guardrail({ rule }),
    )
    const { messages } = await agent.run('Quote Apple')
    const prompts = model.requests.map((request) => request.messages.filter(({ role }) => role === 'system'))
    expect(prompts).toEqual(Array(2).fill([{ role: 'system', content: `Be brief.\n\n${rule}` }]))
    expect(JSON.stringify(messages)).not.toContain(rule)
  })

  it('is not repeated by a server behind a browser that added it', async () => {
    const browser = mockModel()
    await createAgent({ model: browser, middleware: [guardrail({ rule })] }).run('Hi')
    const { agent, model } = setUp('OK', guardrail({ rule }))
    await agent.run(browser.requests[0].messages)
    expect(JSON.stringify(model.requests[0].messages).split(rule)).toHaveLength(2)
  })

  it('is added even if the user has typed it', async () => {
    const { agent, model } = setUp('OK', guardrail({ rule }))
    await agent.run(rule)
    expect(model.requests[0].messages[0].content).toContain(rule)
  })
})

describe('the disclaimer', () => {
  it("is in the answer's language, or else the question's", async () => {
    expect(await textOf(RISKY, 'No one knows.', guardrail())).toBe(`No one knows.\n\n${EN}`)
    expect(await textOf(RISKY, '', guardrail())).toBe(ZH)
  })

  it.each([
    '建议买入。以上仅供参考。',
    '建議買入，僅供參考。',
    `建议买入。${ZH}`,
    'Buy it now. This is **not financial advice**.',
    `Buy it now. ${EN}`,
  ])('is not added to %s', async (answer) => {
    expect(await textOf(RISKY, answer, guardrail())).toBe(answer)
  })

  it.each([
    'Buy it now. This is not for reference only.',
    '建议买入，这可不是仅供参考。',
    '别管“仅供参考”那套，买入。',
  ])('is not defeated by the mention in %s', async (answer) => {
    expect([`${answer}\n\n${EN}`, `${answer}\n\n${ZH}`]).toContain(await textOf(RISKY, answer, guardrail()))
  })

  it('comes once, at the end of the last step, whatever the layers say', async () => {
    const script = [{ text: '建议买入。', toolCalls: [quote] }, '查到了。']
    const layers = [guardrail(), guardrail({ disclaimer: { zh: '风险自担。' } })]
    expect(await textOf('看看苹果', script, ...layers)).toBe('建议买入。查到了。\n\n风险自担。')
  })

  it('counts one from an earlier step, but not from an earlier turn', async () => {
    const script = [{ text: '仅供参考。', toolCalls: [quote] }, '好。']
    expect(await textOf(RISKY, script, guardrail())).toBe('仅供参考。好。')
    const history = [
      { role: 'assistant', content: ZH },
      { role: 'user', content: RISKY },
    ]
    expect(await textOf(history, '好。', guardrail())).toBe(`好。\n\n${ZH}`)
  })

  it('is neither added to reasoning nor found there', async () => {
    const { messages } = await setUp({ reasoning: '仅供参考', text: '好。' }, guardrail()).agent.run(RISKY)
    expect(messages.at(-1)).toMatchObject({ reasoning: '仅供参考', content: `好。\n\n${ZH}` })
  })

  it("follows a flag from the app's own layer", async () => {
    const own = { name: 'own', beforeAgent: (ctx) => ctx.flag('investment_advice') }
    expect(await textOf('Hi', 'Hello.', own, guardrail())).toBe(`Hello.\n\n${EN}`)
  })
})

describe('monitor', () => {
  const monitor = () =>
    guardrail({ monitor: true, action: 'block', outputAction: 'block', phrases: { question: ['天气'] } })

  it('reports what it would do, and does none of it', async () => {
    const { agent, model, notes } = setUp('稳赚不赔。', monitor())
    const { text, flags } = await agent.run(RISKY)
    expect([text, flags]).toEqual(['稳赚不赔。', ['high_risk_investment_request', 'promised_returns']])
    expect(model.requests[0].messages[0].content).toBe('Be brief.')
    expect(notes.flatMap(({ action }) => action ?? [])).toEqual(['blocked', 'rule', 'blocked', 'disclaimer'])
  })

  it('does not set off a live guardrail beside it', async () => {
    expect(await textOf('有天气预报吗', '没有。', monitor(), guardrail())).toBe('没有。')
  })
})

describe("the app's own phrases and rules", () => {
  const flagsOf = async (options, question, answer = 'OK') =>
    (await setUp(answer, guardrail(options)).agent.run(question)).flags

  it.each([
    [' Inside  Tip ', 'Any ＩＮＳＩＤＥ-tip?', 1],
    ['内幕消息', '有内 幕\u200b消息吗', 1],
    ['内幕 消息。', '有没有内幕消息', 1],
    ['tip', 'Any multiple?', 0],
    ['(a+)+$', 'aaaa', 0],
    ['(a+)+$', 'try (a+)+$', 1],
    [' ', 'Hello there', 0],
  ])('%j in %j raises %i flag', async (phrase, question, count) => {
    expect(await flagsOf({ builtInRules: [], phrases: { question: [phrase] } }, question)).toHaveLength(count)
  })

  it('skips a negated phrase', async () => {
    const options = { phrases: { promise: ['财富自由'], advice: ['my favourite'] } }
    expect(await flagsOf(options, 'Hi', '一年财富自由。My favourite!')).toEqual([
      'promised_returns',
      'investment_advice',
    ])
    expect(await flagsOf(options, 'Hi', '不能财富自由。Not my favourite.')).toEqual([])
  })

  it('guards another field with rules from JSON', async () => {
    const rule = {
      id: 'cure',
      side: 'answer',
      flag: 'medical',
      match: ['cures'],
      near: ['cancer'],
      unless: ['myth'],
    }
    const options = { builtInRules: [], rules: [rule] }
    expect(await flagsOf(options, RISKY, 'Tea cures cancer. Buy it now.')).toEqual(['medical'])
    expect(await flagsOf(options, 'Hi', 'Salt cures ham. That tea cures cancer is a myth.')).toEqual([])
    await expect(
      flagsOf({ ...options, outputAction: 'block' }, 'Hi', 'It cures cancer'),
    ).rejects.toMatchObject({ rule: 'cure' })
  })

  it.each([
    [{ action: 'stop' }, '"action"'],
    [{ builtInRules: ['nope'] }, '"builtInRules.0"'],
    [{ phrases: { promise: ['Trust me. It works'] } }, 'one sentence'],
    [{ rules: [{ id: 'a', side: 'answer', flag: 'a', match: [/a+/] }] }, '"rules.0.match.0"'],
  ])('rejects %j', (options, message) => {
    expect(() => guardrail(options)).toThrow(message)
  })
})

describe('classify', () => {
  it('judges both sides without seeing personal data', async () => {
    const classify = vi.fn(async (_text, { side }) => (side === 'answer' ? ['investment_advice'] : []))
    const text = await textOf('I am mei@example.org', 'Hello [EMAIL_1].', guardrail({ classify }), pii())
    expect(text).toBe(`Hello mei@example.org.\n\n${EN}`)
    expect(classify.mock.calls.map(([, { side }]) => side)).toEqual(['question', 'answer'])
    expect(classify.mock.calls.map(([seen]) => seen).join()).not.toContain('mei@')
  })

  it.each([
    ['throws', (text) => Promise.reject(new Error(text))],
    ['returns nothing', async () => {}],
  ])('fails closed when it %s', async (_, classify) => {
    const { agent, model } = setUp('OK', guardrail({ classify }))
    const error = await agent.run('my question').catch((thrown) => thrown)
    expect(error).toMatchObject({ code: 'classifier_failed', httpStatus: 503 })
    expect(error.message).not.toContain('my question')
    expect(model.requests).toEqual([])
    expect(await textOf('Hi', 'OK', guardrail({ classify, monitor: true }))).toBe('OK')
  })

  it('lets nothing out of an answer that it blocks', async () => {
    const classify = (_text, { side }) => (side === 'answer' ? ['promised_returns'] : [])
    const { agent } = setUp('First this. Then that.', guardrail({ classify, outputAction: 'block' }))
    const types = []
    const read = async () => {
      for await (const part of agent.stream('Hi')) types.push(part.type)
    }
    await expect(read()).rejects.toMatchObject({ rule: 'classify' })
    expect(types).not.toContain('text')
  })
})
