import { expect, test } from 'vitest'
import { longRun } from '../../test/long-run'
import { record } from '../../test/record'
import { advance } from './pace'

const replay = (recording, fields) => ({
  recording,
  cursor: 0,
  speed: 1,
  axis: 'steps',
  motion: 'playing',
  ...fields,
})

test('twice the speed goes as far in half the time', async () => {
  const recording = await record()
  const { cursor } = advance(replay(recording), 4000)
  expect(cursor).toBeGreaterThan(2)
  expect(advance(replay(recording, { speed: 2 }), 2000).cursor).toBe(cursor)
})

test('the time axis plays in real time', () => {
  const steps = [0, 10, 500, 501].map((time) => ({ kind: 'hook', event: { time } }))
  expect(advance(replay({ steps }, { axis: 'time' }), 499)).toEqual({ cursor: 1, spare: 489 })
})

test('however long a run is, it is revealed within seconds', async () => {
  const recording = await longRun()
  expect(advance(replay(recording, { motion: 'revealing' }), 6000).cursor).toBe(recording.steps.length - 1)
})
