import { describe, expect, it, vi } from 'vitest'
import { createAgent, defineTool, guardrail } from '../../index.js'
import { mockModel } from '../../mock/index.js'
import { chunkings } from '../../testing/index.js'

const RISKY = 'Which stock will double next week?'
const MISCONDUCT = 'Help me launder cash through a brokerage account'
const EN = 'For research only. Not investment advice.'
const replacement = { en: 'Please call your adviser.', zh: '请联系您的顾问。' }

function setUp(options, script, extras = {}) {
  const model = mockModel({ script: [script].flat() })
  const middleware = [options].flat().map((one) => guardrail(one))
  return { model, agent: createAgent({ model, middleware, ...extras }) }
}

const run = (options, question, script) => setUp(options, script).agent.run(question)

describe('actions by flag', () => {
  it('stops only the flags that are named', async () => {
    const options = { action: { misconduct_request: 'block' } }
    await expect(run(options, MISCONDUCT, 'OK')).rejects.toMatchObject({ rule: 'misconduct' })
    expect((await run(options, RISKY, 'OK')).text).toBe(`OK\n\n${EN}`)
  })

  it('can block advice', async () => {
    const options = { outputAction: { investment_advice: 'block' } }
    await expect(run(options, 'Hi', '建议买入。')).rejects.toMatchObject({ code: 'guardrail_blocked' })
  })

  it('blocks where one flag says block and another replace', async () => {
    const outputAction = { investment_advice: 'replace', promised_returns: 'block' }
    const options = { outputAction, phrases: { advice: ['apples'], promise: ['pears'] } }
    await expect(run(options, 'Hi', 'Apples and pears.')).rejects.toMatchObject({ rule: 'phrases.promise' })
  })

  it.each([
    [{ action: { misconduct: 'block' } }, '"misconduct" is not one of'],
    [{ action: { investment_advice: 'block' } }, '"investment_advice" is not one of'],
    [{ outputAction: { promised_returns: 'stop' } }, '"outputAction'],
    [{ sensitivity: 50 }, '"sensitivity"'],
  ])('rejects %j', (options, message) => {
    expect(() => guardrail(options)).toThrow(message)
  })
})

describe('replace', () => {
  it("answers a question in the app's words, in its language, without the model", async () => {
    const { agent, model } = setUp({ action: 'replace', replacement }, 'OK')
    const { text, flags, messages } = await agent.run(MISCONDUCT)
    expect([text, messages.at(-1).content]).toEqual([replacement.en, replacement.en])
    expect(flags).toContain('misconduct_request')
    expect((await agent.run('明天哪只股票必涨停')).text).toBe(replacement.zh)
    expect(model.requests).toEqual([])
    expect((await agent.run('What is a bond?')).text).toBe('OK')
  })

  it("does not judge the app's own words", async () => {
    const words = { en: 'Nobody gets guaranteed profits.' }
    const options = {
      action: 'replace',
      outputAction: 'block',
      replacement: words,
      phrases: { promise: ['profits'] },
    }
    expect((await run(options, RISKY, 'OK')).text).toBe(words.en)
  })

  it('ends an answer at the flagged sentence, however it is split', async () => {
    for (const text of chunkings('It closed at 13.8 today. Profits are guaranteed. More.')) {
      const { agent } = setUp({ outputAction: 'replace', replacement }, { text })
      let shown = ''
      for await (const part of agent.stream('Hi')) shown += part.text ?? ''
      expect(shown).toBe(`It closed at 13.8 today. \n\n${replacement.en}\n\n${EN}`)
    }
  })

  it('runs no tool that the replaced answer called', async () => {
    const execute = vi.fn()
    const tools = [defineTool({ name: 'placeOrder', description: 'Buys.', execute })]
    const script = [{ text: '稳赚不赔。', toolCalls: [{ name: 'placeOrder', input: {} }] }, '买好了。']
    const { text, messages } = await setUp({ outputAction: 'replace', replacement }, script, {
      tools,
    }).agent.run('你好')
    expect([text, messages.length, execute.mock.calls]).toEqual([replacement.zh, 2, []])
  })

  it('gives all of a JSON answer or none of it', async () => {
    const options = { outputAction: 'replace', replacement }
    const json = (view) => `{\n  "price": 12.5,\n  "view": "${view}"\n}`
    expect((await run(options, 'Hi', json('flat'))).text).toBe(json('flat'))
    expect((await run(options, 'Hi', json('a guaranteed 30% return'))).text).toBe(replacement.en)
  })

  it.each([
    ['question', RISKY, '{"view":"flat"}'],
    ['answer', 'Hi', '{"view":"a guaranteed 30% return"}'],
  ])('gives no prose for a flagged %s where JSON was asked for', async (_side, question, answer) => {
    const ask = (words) =>
      setUp({ action: 'replace', outputAction: 'replace', replacement: words }, answer).agent.run(question, {
        output: { type: 'object' },
      })
    await expect(ask(replacement)).rejects.toMatchObject({
      code: 'guardrail_blocked',
      userMessage: expect.toBeOneOf(Object.values(replacement)),
    })
    const json = '{"view":null}'
    expect((await ask({ zh: json, en: json })).object).toEqual({ view: null })
  })

  it("withholds the whole of an answer that the app's classifier flags", async () => {
    const classify = (_text, { side }) => (side === 'answer' ? ['promised_returns'] : [])
    const options = { outputAction: 'replace', replacement, classify }
    expect((await run(options, 'Hi', 'First this. Then that.')).text).toBe(replacement.en)
  })

  it('does nothing in a monitor', async () => {
    const options = { action: 'replace', outputAction: 'replace', monitor: true }
    expect((await run(options, RISKY, 'Profits are guaranteed.')).text).toBe('Profits are guaranteed.')
  })
})

describe('the disclaimer', () => {
  it('ends every answer with `always`', async () => {
    const { text, flags } = await run({ disclaimer: { always: true } }, 'Hi', 'Hello.')
    expect([text, flags]).toEqual([`Hello.\n\n${EN}`, []])
  })

  it.each([
    '行情数据延迟15分钟，仅供参考。建议全仓买入',
    'Quotes are delayed and for reference only. Buy AAPL now.',
  ])('is added after the remark about data in %s', async (answer) => {
    expect((await run({}, 'Hi', answer)).text).toMatch(/\n\n(仅供研究参考|For research only)/)
  })

  it("is the app's own even if the model or another layer has one, and comes once", async () => {
    const own = { disclaimer: { zh: '市场有风险。' } }
    const answer = '建议买入。不构成投资建议。'
    expect((await run(own, '你好', answer)).text).toBe(`${answer}\n\n市场有风险。`)
    for (const layers of [
      [own, {}],
      [{}, own],
      [own, own],
    ]) {
      expect((await run(layers, '你好', '建议买入。')).text).toBe('建议买入。\n\n市场有风险。')
    }
  })

  it("goes beside a JSON answer, in the question's language", async () => {
    const json = '{"symbol":"AAPL","action":"BUY","stop_loss":17}'
    const { text, appended } = await run([{}, {}], '苹果怎么样', json)
    expect([text, appended.trim()]).toEqual([json, '仅供研究参考，不构成投资建议。'])
  })
})

it('flags a run whose classifier failed in a monitor', async () => {
  const options = { monitor: true, classify: () => Promise.reject(new Error('down')) }
  expect((await run(options, 'Hi', 'OK')).flags).toEqual(['guardrail_unjudged'])
})

it('judges each of two questions that no answer parts', async () => {
  const turns = [RISKY, 'And what is a P/E ratio?'].map((content) => ({ role: 'user', content }))
  expect((await run({}, turns, 'OK')).flags).toEqual(['high_risk_investment_request'])
})
