import { approval, cache, guardrail, logging, pii, retry } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { expect, test } from 'vitest'
import { longRun } from '../../test/long-run'
import { record } from '../../test/record'
import { statusOf } from '../recording/outcome'
import { toRecording } from '../recording/recording'
import { MARGIN, ticksBetween } from './axis'
import { LANE_HEIGHT, layOut } from './layout'
import { visibleShapes } from './visible'

/** The timeline's width in a window of 1280 px. */
const LAPTOP = 594

const draw = (recording, options = {}) =>
  layOut(recording, {
    lanes: recording.layers.map(({ id }) => id),
    axis: 'steps',
    width: LAPTOP,
    zoom: 1,
    ...options,
  })

test('the six-layer run fits a laptop, with every hook in its own lane and in order', async () => {
  const recording = await record()
  const layout = draw(recording)
  expect(layout.width).toBe(LAPTOP)
  expect(layout.positions).toEqual(layout.positions.toSorted((a, b) => a - b))
  for (const { y, span } of layout.marks)
    expect(recording.layers[Math.floor(y / LANE_HEIGHT)].id).toBe(span.start.layer)
  const { marks, worded } = visibleShapes(layout, 0, layout.width)
  expect(marks).toEqual(layout.marks)
  expect([...worded]).toEqual(marks.filter((mark) => mark.notable))
  expect(layout.phases.map(({ kind }) => kind)).toEqual(['model-call', 'tool-call', 'model-call'])
})

test('a word at either end has room, however narrow the timeline', async () => {
  const recording = await record({ middleware: [guardrail()] })
  for (const axis of ['steps', 'time']) {
    const { marks, width } = draw(recording, { axis, width: 250 })
    const places = marks.filter(({ notable }) => notable).map(({ x }) => x)
    expect(Math.min(places[0], width - places.at(-1))).toBeGreaterThanOrEqual(MARGIN)
  }
})

test('a refusal turns the path at its own lane', async () => {
  const logger = { info() {}, error() {} }
  const layout = draw(
    await record({ middleware: [logging({ logger }), guardrail({ action: 'block' }), pii()] }),
  )
  expect(layout.depth).toBe(1)
  expect(layout.bars).toEqual([])
  expect(Math.max(...layout.paths.flat().map(({ y }) => y))).toBeLessThan(2 * LANE_HEIGHT)
})

test('each retry is a bar of its own, side by side', async () => {
  const { bars } = draw(
    await record({ model: mockModel({ behaviour: 'flaky' }), middleware: [retry({ baseDelayMs: 0 })] }, 'Hi'),
  )
  expect(bars.map(({ span }) => span.end.outcome)).toEqual(['failed', 'failed', 'passed'])
  expect(bars[0].x + bars[0].width).toBeLessThan(bars[1].x)
  expect(new Set(bars.map(({ y }) => y)).size).toBe(1)
})

test('parallel tools get rows and paths of their own', async () => {
  const layout = draw(await record({}, 'What are the price and the news for Apple?'))
  const [first, second] = layout.bars.filter(({ span }) => span.kind === 'tool')
  expect(second.x).toBeLessThan(first.x + first.width)
  expect(second.y).toBeGreaterThan(first.y)
  expect(layout.paths).toHaveLength(4)
  expect(layout.phases[1]).toMatchObject({ kind: 'tool-call', count: 2 })
})

test('a tool that waits for a person keeps its own row, and its approval is marked', async () => {
  const ask = () => new Promise<boolean>((resolve) => setTimeout(resolve, 0, true))
  const middleware = [approval({ tools: ['placeOrder'], ask })]
  const { bars, marks } = draw(await record({ middleware }, 'Buy 500 shares of Apple'))
  const [quote, order] = bars.filter(({ span }) => span.kind === 'tool')
  expect(order.y).toBeGreaterThan(quote.y)
  expect(bars.at(-1).y).toBe(bars[0].y)
  expect(marks.filter(({ notable }) => notable).map(({ span }) => statusOf(span))).toEqual(['approved'])
})

test('a cache hit never reaches the core', async () => {
  const middleware = [cache()]
  await record({ middleware }, 'Hi')
  const layout = draw(await record({ middleware }, 'Hi'))
  expect(layout.depth).toBe(0)
  expect(layout.marks[0].span.end.outcome).toBe('answered-early')
})

test('a run can be drawn after any number of its events, on either axis', async () => {
  const { trace } = await record({}, 'What are the price and the news for Apple?')
  for (let count = 1; count <= trace.events.length; count += 3) {
    for (const axis of ['steps', 'time']) {
      const layout = draw(toRecording({ ...trace, events: trace.events.slice(0, count) }), { axis })
      expect(visibleShapes(layout, 0, layout.width).path).toMatch(/^M[-\d. MLC]+$/)
    }
  }
})

test('10,000 events across 20 layers draw a bounded number of shapes', async () => {
  const recording = await longRun()
  expect(recording.trace.events.length).toBeGreaterThan(10_000)
  for (const axis of ['steps', 'time']) {
    const { marks, bands, bars } = visibleShapes(draw(recording, { axis }), 0, 1000)
    expect(marks.length).toBeGreaterThan(5)
    expect(marks.length + bands.length + bars.length).toBeLessThan(1500)
  }
})

test('ticks are round, and no finer than the clock', () => {
  expect(ticksBetween(0, 400, 0.5).map(({ label }) => label)).toEqual(['0 s', '0.2 s', '0.4 s', '0.6 s'])
  expect(ticksBetween(0, 25_000, 100_000).map(({ label }) => label)).toEqual(['0 ms', '0.1 ms', '0.2 ms'])
})
