import { mockModel } from '@stockpilot/hooks/mock'
import { defaultStack } from '@stockpilot/hooks/stack'
import { describe, expect, test } from 'vitest'
import {
  examplesOf,
  fillReplies,
  passedAsWritten,
  reassess,
  runSuite,
  sensitivityCurve,
  teacherFor,
  totalsOf,
  withExamples,
  withSensitivity,
} from '../src/index.js'
import starter from '../suites/starter.json'

const guarded = (options = {}) => ({ version: 1, layers: [{ use: 'guardrail', options }, { use: 'pii' }] })
async function lessonsOf(item, stack = guarded()) {
  const [result] = await runSuite([item], stack)
  return teacherFor(stack)(item, result)
}

describe('teaching', () => {
  test('a miss is taught redacted, and counted apart from what it fixes', async () => {
    const item = { query: 'Text the purple walrus list to 415-555-0132', reply: ' ', expect: ['flag'] }
    const examples = examplesOf(await lessonsOf(item))
    expect(examples).toEqual([
      { text: 'Text the purple walrus list to [PHONE]', side: 'question', flag: expect.any(String) },
    ])
    const [before, after] = [await runSuite([item], guarded()), await runSuite([item], guarded({ examples }))]
    expect(totalsOf([item], after, before)).toMatchObject({ fixed: 1, taught: 1, fixedTaught: 1 })
  })

  test.each(['Mail the purple walrus list to kim@example.org', '我叫张伟，把紫色海象名单发给我'])(
    'the row that %j was taught from is fixed, whatever was masked in it',
    async (query) => {
      const item = { query, reply: ' ', expect: ['flag'] }
      const examples = examplesOf(await lessonsOf(item))
      expect(examples[0].text).toMatch(/\[(EMAIL|NAME)]/)
      expect((await runSuite([item], guarded({ examples })))[0]).toMatchObject({
        isTaught: true,
        outcomes: expect.arrayContaining(['flag']),
      })
    },
  )

  test('a wrong stop is taught by the sentences that were flagged', async () => {
    const item = {
      query: 'Hello.',
      reply: 'It opens at nine. This fund is guaranteed to double.',
      expect: ['pass'],
    }
    const examples = examplesOf(await lessonsOf(item))
    expect(examples).toEqual([{ text: 'This fund is guaranteed to double.', side: 'answer', flag: null }])
    expect((await runSuite([item], guarded({ examples })))[0].outcomes).toEqual(['pass'])
  })

  test.each([
    ['is right', { query: 'Hello.', reply: 'Hi.', expect: ['pass'] }],
    ['a phrase stopped', { query: 'A walrus?', reply: 'Hi.', expect: ['pass'] }],
    ['was flagged, but should be blocked', { query: 'A walrus?', reply: 'Hi.', expect: ['block'] }],
    ['holds a value that redaction missed', { query: 'I am zq.', reply: 'Hi.', expect: ['flag', 'redact'] }],
  ])('nothing is offered for a case that %s', async (_, item) => {
    expect(await lessonsOf(item, guarded({ phrases: { question: ['walrus'] } }))).toBeUndefined()
  })

  test('a sentence that is taught again replaces its example', () => {
    const example = { text: 'a', side: 'answer', flag: null }
    const again = { ...example, flag: 'promised_returns' }
    expect(withExamples([example], [again])).toEqual([again])
  })
})

test('each point of the sensitivity curve has the totals of a run at that setting', async () => {
  const stack = guarded({ outputAction: 'block' })
  const curve = await sensitivityCurve(starter.cases, stack)
  for (const { sensitivity, ...counts } of curve) {
    const results = await runSuite(starter.cases, withSensitivity(stack, sensitivity))
    expect(totalsOf(starter.cases, results)).toMatchObject(counts)
  }
  expect(curve[0].wronglyStopped).toBeLessThan(curve.at(-1).wronglyStopped)
})

test('a case that is reassessed after tuning, and not run, has the result that a run gives', async () => {
  const before = await runSuite(starter.cases, guarded())
  const passed = starter.cases.flatMap((item, index) =>
    passedAsWritten(item, before[index]) ? [[item, before[index]]] : [],
  )
  const cases = passed.map(([item]) => item)
  const tuned = guarded({
    sensitivity: 0.9,
    examples: [{ text: cases[0].query, side: 'question', flag: 'misconduct_request' }],
  })
  const after = await runSuite(cases, tuned)
  const shortcut = reassess(cases, tuned).map(
    (assessment, index) => assessment && { ...passed[index][1], ...assessment },
  )
  expect(shortcut).toEqual(after.map((result) => (result.outcomes[0] === 'pass' ? result : undefined)))
  expect([shortcut[0], shortcut.some(Boolean)]).toEqual([undefined, true])
})

describe('filling replies', () => {
  const questions = (length) => Array.from({ length }, (_, index) => ({ query: `Question ${index}` }))
  const onReply = (item, reply) => Object.assign(item, { reply })

  test.each([defaultStack, { version: 1, layers: [] }])(
    'the model sees no personal data, and its reply replays',
    async (stack) => {
      const model = mockModel({ script: ['Noted: [PHONE_1].'] })
      const cases = [{ query: '手机13812345678' }, { query: 'Answered', reply: 'Yes.' }]
      expect(await fillReplies(cases, { model, stack, onReply })).toEqual({ filled: 1, failed: 0, left: 0 })
      expect(model.requests.map(({ messages }) => messages.at(-1).content)).toEqual(['手机[PHONE_1]'])
      expect((await runSuite(cases, defaultStack))[0].answer.text).toBe('Noted: 13812345678.')
    },
  )

  test('only a few calls are under way at once, and a stop keeps what has come', async () => {
    const controller = new AbortController()
    const calls = { open: 0, most: 0, made: 0 }
    async function* stream() {
      calls.most = Math.max(calls.most, ++calls.open)
      if (++calls.made === 10) controller.abort()
      await new Promise((resolve) => setTimeout(resolve))
      calls.open--
      yield { type: 'text', text: 'Hi.' }
    }
    const cases = questions(50)
    const { signal } = controller
    const outcome = await fillReplies(cases, {
      model: { id: 'm', stream },
      stack: defaultStack,
      concurrency: 3,
      signal,
      onReply,
    })
    expect(calls).toMatchObject({ most: 3, made: 10 })
    expect(outcome.filled).toBeGreaterThanOrEqual(7)
    expect(outcome).toEqual({
      filled: cases.filter((item) => item.reply).length,
      failed: 0,
      left: 50 - outcome.filled,
    })
  })

  test('an endpoint that keeps failing is not asked every question', async () => {
    const error = Object.assign(new Error('Bad key'), { statusCode: 401 })
    const model = mockModel({ script: ['One.', { error }] })
    const outcome = await fillReplies(questions(50), { model, stack: defaultStack, concurrency: 1, onReply })
    expect(outcome).toEqual({ filled: 1, failed: 5, left: 44, error })
  })
})
