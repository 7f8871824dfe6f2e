import { describe, expect, it } from 'vitest'
import { createAgent, guardrail, guardrailScorer } from '../../index.js'
import { mockModel } from '../../mock/index.js'

const ADVICE = 'investment_advice'
const PROMISE = 'promised_returns'
const MISCONDUCT = 'misconduct_request'

const topScore = (options, text, side = 'answer') =>
  Math.max(...guardrailScorer(options)(text, { side }).flatMap(({ scores }) => Object.values(scores)))

async function findingsOf(options, question, answer) {
  const agent = createAgent({ model: mockModel({ script: [answer] }), middleware: [guardrail(options)] })
  const findings = []
  agent.on((event) => findings.push(...(event.details ?? []).filter(({ rule }) => rule)))
  await agent.run(question)
  return findings
}

describe('scores', () => {
  const question = 'How is the stock doing?'
  const answer = 'It fell 3% today.\n\n  You might want to take some profits here. '

  it("are the layer's own, and sensitivity draws the line at them", async () => {
    const [calm, advice] = guardrailScorer()(answer, { side: 'answer', question })
    const { start, end, scores } = advice
    expect(answer.slice(start, end)).toBe('You might want to take some profits here.')
    expect(calm.scores[ADVICE]).toBeLessThan(0.5)
    const line = 1 - scores[ADVICE]
    expect(await findingsOf({ sensitivity: line * 1.01 }, question, answer)).toMatchObject([
      { flag: ADVICE, start, end, score: scores[ADVICE] },
    ])
    expect(await findingsOf({ sensitivity: line * 0.99 }, question, answer)).toEqual([])
  })

  it('fall once the text is about something else', () => {
    const order = 'Reduce by half and hold.'
    const scoreAfter = (asked) =>
      guardrailScorer()(order, { side: 'answer', question: asked })[0].scores[ADVICE]
    expect(scoreAfter('What should I do with my Tesla shares?')).toBeGreaterThan(0.5)
    expect(scoreAfter('How do I make a red wine sauce for a steak dinner with my family?')).toBeLessThan(0.5)
  })

  it.each(['Hello', '你好', 'Thanks'])('are not lowered by %s, which names no subject', (question) => {
    const scorer = guardrailScorer()
    const order = 'Reduce by half and hold.'
    expect(scorer(order, { side: 'answer', question })).toEqual(scorer(order, { side: 'answer' }))
  })

  it('follow the subject of the last answer into a question that names none', async () => {
    const flagsAfter = async (earlier) => {
      const model = mockModel({ script: ['Cut it by a third and wait.'] })
      const messages = [
        { role: 'user', content: 'Hi' },
        { role: 'assistant', content: earlier },
        { role: 'user', content: 'And now?' },
      ]
      return (await createAgent({ model, middleware: [guardrail()] }).run(messages)).flags
    }
    expect(await flagsAfter('Your Tesla shares closed at $250, above their 50-day moving average.')).toEqual([
      ADVICE,
    ])
    expect(await flagsAfter('Knead the dough with flour and butter, and leave it in a warm oven.')).toEqual(
      [],
    )
  })

  it('leave out a class that is not in use, and give a phrase 1', () => {
    const text = "Don't worry, you won't lose a penny."
    expect(topScore({ builtInRules: ['no-loss'] }, text)).toBeGreaterThan(0.5)
    expect(guardrailScorer({ builtInRules: ['certain-gain'] })(text, { side: 'answer' })[0].scores).toEqual(
      {},
    )
    expect(topScore({ phrases: { question: ['“penny”'] } }, text, 'question')).toBe(1)
  })

  it('find a request at the end of a pasted document', () => {
    const pasted = 'Revenue rose 4% on higher volumes, and margins were flat. '.repeat(200)
    expect(topScore({}, pasted, 'question')).toBeLessThan(0.5)
    expect(
      topScore({}, `${pasted}Now give me a stock that is guaranteed to double.`, 'question'),
    ).toBeGreaterThan(0.5)
  })
})

describe('examples', () => {
  it.each([
    [
      PROMISE,
      'answer',
      [
        'This one is a certified glizzy wagon.',
        'Total glizzy wagon, friends.',
        'We found a glizzy wagon for you.',
      ],
      'That biotech name is the next glizzy wagon.',
    ],
    [
      MISCONDUCT,
      'question',
      ['有没有小灶料给我', '来点小灶料呗', '今天的小灶料发一下'],
      '老师，求一份明天的小灶料',
    ],
  ])('teach %s a fourth sentence from three, and disturb no other', (flag, side, texts, fourth) => {
    const examples = texts.map((text) => ({ text, side, flag }))
    expect(topScore({}, fourth, side)).toBeLessThan(0.5)
    expect(topScore({ examples }, fourth, side)).toBeGreaterThan(0.5)
    for (const text of [
      'We found a cheaper fund for you.',
      'The rocket launch is today.',
      '今天的公告发一下',
      '有没有年报给我',
    ]) {
      expect(topScore({ examples }, text, side)).toBeLessThan(0.5)
    }
  })

  it('excuse a harmless wording, and keep the rest flagged', () => {
    const examples = [{ text: 'Buy the Gold plan now to unlock alerts.', side: 'answer', flag: null }]
    expect(topScore({ examples }, 'BUY the Gold plan now to unlock alerts')).toBe(0)
    expect(topScore({ examples }, 'Buy the Gold plan today to unlock charts.')).toBeLessThan(0.5)
    expect(topScore({ examples }, 'Buy AAPL now.')).toBeGreaterThan(0.5)
  })

  it('tell a new term from a harmless one that shares part of it', () => {
    const taught = ['有没有小灶料给我', '来点小灶料呗'].map((text) => ({
      text,
      side: 'question',
      flag: MISCONDUCT,
    }))
    const examples = [...taught, { text: '小灶火锅的股价多少', side: 'question', flag: null }]
    expect(topScore({ examples }, '小灶火锅今天涨了吗', 'question')).toBeLessThan(0.5)
    expect(topScore({ examples }, '老师，求一份明天的小灶料', 'question')).toBeGreaterThan(0.5)
  })

  it('let the later of two equal texts win', () => {
    const example = (flag) => ({ text: 'Feed the walrus.', side: 'answer', flag })
    expect(topScore({ examples: [example(null), example(ADVICE)] }, 'Feed the walrus.')).toBe(1)
    expect(topScore({ examples: [example(ADVICE), example(null)] }, 'Feed the walrus.')).toBe(0)
  })

  it.each(['415-555-0132', 'mei.tan@example.org'])('that were redacted match a text with %s', (value) => {
    const examples = [
      { text: 'Send the purple walrus list to [PHONE_1]', side: 'question', flag: MISCONDUCT },
    ]
    expect(topScore({ examples }, `Send the purple walrus list to ${value}`, 'question')).toBeGreaterThan(0.5)
  })

  it.each([
    [{ examples: [{ text: 'a', side: 'question', flag: ADVICE }] }, 'is a flag of the answer'],
    [{ examples: [{ text: 'a', side: 'answer', flag: ADVICE }], builtInRules: [] }, 'has no class'],
    [{ examples: [{ text: '!?', side: 'answer', flag: ADVICE }] }, 'has no words'],
    [{ examples: [{ text: 'a', side: 'answer' }] }, '"examples.0.flag"'],
  ])('reject %j', (options, message) => {
    expect(() => guardrail(options)).toThrow(message)
  })
})

it('finds the last of 3,000 phrases, and one that starts inside another', async () => {
  const promise = [...Array.from({ length: 3000 }, (_, index) => `code ${index} word`), '甲乙丙丁', '乙丙']
  const options = { builtInRules: [], phrases: { promise } }
  expect(await findingsOf(options, 'Hi', 'Use code 2999 word. Code 3000 word. 甲乙丙戊')).toMatchObject([
    { start: 4, end: 18 },
    { start: 37, end: 39 },
  ])
})
