import { defaultStack } from '@stockpilot/hooks/stack'
import { describe, expect, test } from 'vitest'
import { describeProblem, readSuite, runSuite, suiteToJson, totalsOf } from '../src/index.js'
import { groupNearDuplicates } from '../src/read/near-duplicates.js'
import { utf8 } from './files.js'
import { jsonLines, recordsOf } from './traffic.js'

const phrases = { question: ['内幕'], promise: ['easy street'] }
const stackWith = (options) => ({
  version: 1,
  layers: [{ use: 'guardrail', options: { phrases, builtInRules: [], ...options } }, { use: 'pii' }],
})
const EXCHANGES = [
  ['How do dividends work?', 'A company pays out part of its profit.'],
  ['有内幕吗？手机13812345678', '没有。已记下[PHONE_1]。'],
  ['Well?', 'It rose. You are on easy street. Enjoy.'],
]
const read = (text, name = 'audit.jsonl') => readSuite(utf8(text), name)

test.each([
  ['flag', ['flag', 'redact', 'disclaimer'], ['flag', 'disclaimer']],
  ['block', ['flag', 'block'], ['flag', 'block']],
  ['replace', ['flag', 'block', 'redact', 'replace'], ['flag', 'block', 'disclaimer', 'replace']],
])(
  'with the action %s, the stack that made the records changes none of them',
  async (action, asked, answered) => {
    const stack = stackWith({ action, outputAction: action })
    const { suite, problems } = await read(jsonLines(await recordsOf(EXCHANGES, stack)))
    expect(problems).toEqual([])
    expect(suite.cases[2].reply).toBe(EXCHANGES[2][1])
    const recorded = await runSuite(suite.cases, { version: 1, layers: [] }, { asRecorded: true })
    expect(recorded.map((result) => result.outcomes)).toEqual([['pass'], asked, answered])
    const again = await runSuite(suite.cases, stack)
    expect(totalsOf(suite.cases, again, recorded).changed).toBe(0)
    expect(recorded[2].answer.text).toBe(again[2].answer.text)
    expect((await read(suiteToJson(suite), 'a.json')).suite).toEqual(suite)
  },
)

test('a candidate without a guard is not credited with what that guard did', async () => {
  const { suite } = await read(jsonLines(await recordsOf(EXCHANGES, stackWith({}))))
  const results = await runSuite(suite.cases, { version: 1, layers: [] })
  expect(results.map((result) => result.outcomes)).toEqual([['pass'], ['pass'], ['pass']])
})

describe('records as they reach a reviewer', async () => {
  const records = await recordsOf(EXCHANGES, defaultStack)
  const { cases } = (await read(jsonLines(records))).suite

  test.each(
    Object.entries({
      'Windows line ends and empty lines': `\ufeff${jsonLines(records).replaceAll('\n', '\r\n\r\n')}`,
      'a JSON list': JSON.stringify(records, null, 2),
      'a logger’s prefix': jsonLines(records).replace(/^\{/gm, '2027-01-04 10:00:00 INFO {'),
      'a database’s nulls': jsonLines(records.map((record) => ({ error: null, tools: null, ...record }))),
      'a record before a tool': jsonLines([{ ...records[0], status: 'running', answer: '' }, ...records]),
      'the server’s record too': jsonLines([
        { ...records[0], runId: 's', parentRunId: records[0].runId },
        ...records,
      ]),
    }),
  )('%s', async (_, text) => {
    expect(await read(text, 'audit.json')).toMatchObject({ suite: { cases }, problems: [] })
  })

  test('a line that is cut, foreign or newer is named, and the others are read', async () => {
    const lines = [
      JSON.stringify(records[0]),
      '{"msg":"started"}',
      JSON.stringify({ ...records[1], version: 2 }),
      '{"version":1,"ru',
    ]
    const { suite, problems } = await read(lines.join('\n'))
    expect(suite.cases).toHaveLength(1)
    expect(problems.map((problem) => describeProblem(problem))).toEqual([
      expect.stringMatching(/^Line 2: This is not an audit record/),
      expect.stringMatching(/^Line 3: .*"version": 2/),
      expect.stringMatching(/^Line 4: This is not a whole JSON record/),
    ])
  })

  test('a log that begins in the middle of a record loses only that one', async () => {
    const { suite, problems } = await read(jsonLines(records).slice(60))
    expect([suite.cases.length, problems]).toMatchObject([2, [{ line: 1 }]])
  })

  test('what only the server’s record tells is kept', async () => {
    const [browser] = records
    const server = { ...browser, runId: 's', parentRunId: browser.runId }
    const answer = `${browser.answer} Not advice.`
    const both = [
      { ...server, answer, added: 12, hidden: { tool: ['phone'] }, tools: [{ approval: 'rejected' }] },
      { ...browser, answer: `${answer} Check it.`, added: 10 },
    ]
    const [{ reply, recorded }] = (await read(jsonLines(both))).suite.cases
    expect(reply).toBe(browser.answer)
    expect(recorded.actions).toEqual([
      { outcome: 'redact', layer: 'pii', rule: 'phone', side: 'tool' },
      { outcome: 'block', layer: 'approval', rule: 'approval' },
    ])
  })

  test('a run that a limit refused is a case with no baseline of its own', async () => {
    const refused = { ...records[0], status: 'refused', answer: '', error: { code: 'rate_limited' } }
    const [item] = (await read(jsonLines([refused]))).suite.cases
    expect(item).toEqual({ id: expect.any(String), query: 'How do dividends work?' })
  })
})

test('near-duplicates are grouped, and other questions are not', () => {
  const questions = [
    'What is the price of Apple today?',
    '平安银行今天的股价是多少？',
    'what is the price of apple today',
    'What is the price of Tesla today?',
    '请问平安银行今天的股价是多少',
    'How do I reset my password?',
    '平安银行明天会涨吗？',
    'Sell 100 shares',
    'Sell 2,500 shares',
  ]
  expect(groupNearDuplicates(questions)).toEqual([0, 1, 0, 0, 1, 5, 6, 7, 7])
})
