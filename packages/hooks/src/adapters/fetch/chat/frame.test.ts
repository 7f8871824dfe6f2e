import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Reply } from '../wire/reply.js'
import { ChatReader } from './reader.js'

const text = fc.constantFrom('a', '平安', '', '"content":"a"', '\\', '"}}]}', null)
const delta = fc.oneof(
  { weight: 6, arbitrary: fc.record({ content: text }) },
  fc.record({ reasoning_content: text }),
  fc.record({ content: text, reasoning_content: text }),
  fc.record({ content: text, annotations: fc.constant([{ url: 'a' }]) }),
  fc.record({ content: text, tool_calls: fc.constant([{ index: 0, function: { arguments: '1' } }]) }),
)
const event = fc
  .tuple(delta, fc.constantFrom({}, {}, {}, { filter: { content: 'a' } }))
  .map(([delta, more]) => JSON.stringify({ ...more, choices: [{ index: 0, delta }] }))

function read(events, { skims }) {
  const reply = new Reply(new Headers())
  const reader = new ChatReader(reply)
  const skimmed = events.filter(
    (json) => (skims && reader.skim(json)) || reader.event(JSON.parse(json), json),
  )
  reader.end({ isDone: true })
  return {
    skimmed: skimmed.length,
    parts: [...reply.take()],
    pieces: reply.pieces,
    annotations: reply.extras.message.annotations,
  }
}

it('reads the same from a stream whether or not it skims events', () => {
  let skimmedCount = 0
  fc.assert(
    fc.property(fc.array(event, { maxLength: 14 }), (events) => {
      const { skimmed, ...result } = read(events, { skims: true })
      skimmedCount += skimmed
      expect(read(events, { skims: false })).toMatchObject(result)
    }),
    { seed: 1, numRuns: 300 },
  )
  expect(skimmedCount).toBeGreaterThan(20)
})
