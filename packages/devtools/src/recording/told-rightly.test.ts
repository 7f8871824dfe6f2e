import { createAgent, GuardrailError, pii, retry, timeout, toTrace } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { record } from '../../test/record'
import { storyOf } from '../inspector/story-lines'
import { explain } from '../notes/explain'
import { creditAnswer } from './authorship'
import { passagesOf } from './changes'
import { statusOf } from './outcome'
import { spansOf, toRecording } from './recording'

afterEach(() => vi.useRealTimers())

async function withFakeTime(start) {
  vi.useFakeTimers()
  const pending = start()
  await vi.runAllTimersAsync()
  return pending
}

const deeds = (recording, language = 'en') =>
  storyOf(recording, language).deeds.map(({ span, sentence }) => [span.start.layer, statusOf(span), sentence])

describe('the layer that acted is marked, and not the model', () => {
  test.each([
    ['outside', () => [timeout({ startSeconds: 2 }), retry()]],
    ['inside', () => [retry(), timeout({ startSeconds: 2 })]],
  ])('a stall, with timeout %s retry', async (_, stack) => {
    const model = mockModel({ script: [{ stall: true }, 'Fine.'] })
    const recording = await withFakeTime(() => record({ model, middleware: stack() }, 'q'))
    const [stalled] = spansOf(recording, 'model')
    expect([statusOf(stalled), explain(stalled, 'en')]).toEqual([
      'cancelled',
      'The model was stopped by timeout.',
    ])
    expect(deeds(recording).filter(([layer]) => layer !== 'retry')).toEqual([
      ['timeout', 'timed-out', 'Aborted the call: the model sent nothing for 2 s.'],
    ])
    expect(
      deeds(recording, 'zh')
        .map(([, , sentence]) => sentence)
        .join(''),
    ).not.toMatch(/[a-z]/i)
  })

  test('a filter that refuses the answer', async () => {
    const refuse = () => {
      throw new GuardrailError('No.')
    }
    const guard = { name: 'guard', filterText: () => ({ push: refuse, flush: () => '' }) }
    const recording = await record({ model: mockModel({ script: ['Buy.'] }), middleware: [guard] }, 'q')
    expect(statusOf(spansOf(recording, 'model')[0])).toBe('cancelled')
    expect(deeds(recording).map(([layer, status]) => [layer, status])).toEqual([['guard', 'blocked']])
  })
})

test('in a run that failed, what a filter rewrote is its own, and what it held is not deleted', async () => {
  const script = [{ text: ['Call [PHO', 'NE_1] now', ' or [PHO'], error: new Error('cut') }]
  const recording = await record(
    { model: mockModel({ script }), middleware: [pii()] },
    'My phone is 13812345678',
  )
  const written = creditAnswer(recording).filter(({ by }) => by)
  expect(written.map(({ text, by }) => [by.start.layer, text])).toEqual([['pii', '13812345678']])
  const [{ before, after, held }] = passagesOf(written[0].by)
  expect([before + held, before.replace('[PHONE_1]', '13812345678')]).toEqual([
    'Call [PHONE_1] now or [PHO',
    after,
  ])
  expect(held).toMatch(/\[PHO$/)
})

test('a wait that Stop cut short is not told as a wait', async () => {
  const events = []
  const stop = new AbortController()
  const agent = createAgent({
    model: mockModel({ behaviour: 'fails-503' }),
    middleware: [retry({ baseDelayMs: 20_000 })],
  })
  agent.on((event) => events.push(event))
  await withFakeTime(() => {
    setTimeout(() => stop.abort(), 600)
    return agent.run('q', stop).catch(() => {})
  })
  const [wrap] = spansOf(toRecording(toTrace(events)), 'hook')
  expect(explain(wrap, 'en')).toBe('Try 1 failed with 503; the wait for the next was cut short.')
})
