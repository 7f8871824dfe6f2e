import { budget, pii } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { expect, test } from 'vitest'
import { record } from '../../test/record'
import { creditAnswer, creditRequest } from './authorship'
import { pairBlocks } from './changes'
import { formatDuration } from './duration'
import { statusOf } from './outcome'
import { spansOf } from './recording'

const credits = (segments) =>
  segments.flatMap(({ text, by }) => (by ? [[by.start.layer, by.start.hook, text.trim()]] : []))

test('each change to the request is credited to the hook that made it', async () => {
  const [question, system] = creditRequest(spansOf(await record(), 'model').at(-1))
  expect(credits(question.segments)).toEqual([['pii', 'beforeModel', '[PHONE_1]']])
  expect(credits(system.segments)).toEqual([
    ['guardrail', 'beforeModel', expect.stringContaining('investment advice')],
  ])
})

test('each change to the answer is credited to the hook that made it', async () => {
  const recording = await record()
  const segments = creditAnswer(recording)
  expect(segments.map(({ text }) => text).join('')).toBe(recording.end.after.text)
  expect(credits(segments)).toEqual([
    ['pii', 'filterText', '13812345678'],
    ['guardrail', 'afterModel', '仅供研究参考，不构成投资建议。'],
  ])
})

test('a wrap is credited on the way in and on the way out', async () => {
  const wrap = {
    name: 'wrap',
    async wrapModelCall(request, next) {
      const response = await next({ ...request, messages: [{ role: 'user', content: 'Hello there' }] })
      return { ...response, text: `Note: ${response.text}` }
    },
  }
  const recording = await record(
    { model: mockModel({ script: ['Fine.'] }), middleware: [wrap, pii()] },
    'Hello',
  )
  expect(credits(creditRequest(spansOf(recording, 'model')[0])[0].segments)).toEqual([
    ['wrap', 'wrapModelCall', 'there'],
  ])
  expect(credits(creditAnswer(recording))).toEqual([['wrap', 'wrapModelCall', 'Note:']])
})

test('an error that only passes through a layer is not that layer’s failure', async () => {
  const recording = await record({ model: mockModel({ behaviour: 'fails-503' }), middleware: [budget()] })
  const [attempt] = spansOf(recording, 'model')
  expect([statusOf(attempt), statusOf(attempt.parent)]).toEqual(['failed', 'relayed'])
})

test('a shortened context pairs the edited question with itself, not with a dropped turn', () => {
  const request = (...texts) => ({
    model: { id: 'm' },
    messages: texts.map((content) => ({ role: 'user', content })),
  })
  expect(pairBlocks(request('old', 'a long question'), request('a … question')).slice(0, 2)).toEqual([
    { label: 'user', before: 'old', after: '' },
    { label: 'user', before: 'a long question', after: 'a … question' },
  ])
})

test('a duration claims no more than the clock knows', () => {
  expect([0, 0.04, 0.09999999, 1.26, 9.99, 312.4, 999.7, 1234].map(formatDuration)).toEqual([
    '<0.1 ms',
    '<0.1 ms',
    '0.1 ms',
    '1.3 ms',
    '10 ms',
    '312 ms',
    '1.0 s',
    '1.2 s',
  ])
})
