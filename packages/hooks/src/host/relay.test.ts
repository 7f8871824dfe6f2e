import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Relay } from './relay.js'

function record() {
  const written = []
  let open
  const relay = new Relay({
    start({ type }) {
      expect(open).toBeUndefined()
      open = { type, text: '' }
    },
    delta(text) {
      expect(text.isWellFormed()).toBe(true)
      open.text += text
    },
    end(shown) {
      expect(shown).toBe(open.text)
      written.push(open)
      open = undefined
    },
    other(item) {
      expect(open).toBeUndefined()
      written.push(item)
    },
  })
  return { relay, written }
}

const words = fc.array(fc.constantFrom('a', '涨', '📈'), { minLength: 1, maxLength: 4 })
const items = fc.array(
  fc.oneof(fc.record({ type: fc.constantFrom('text', 'reasoning'), words }), fc.constant({ type: 'source' })),
)

/** Plays a reply as the engine would, with a filter that holds `held` characters of text and then `change`s them. */
function play(reply, held, change = (word) => word) {
  const { relay, written } = record()
  const growing = []
  const unreleased = []
  relay.follow(growing)
  for (const { type, words } of reply) {
    const item = words ? { type, text: '' } : { type }
    growing.push(item)
    for (const word of words ?? []) {
      item.text += word
      if (type === 'reasoning') relay.write(type, change(word))
      else if (unreleased.push(word) > held) relay.write(type, change(unreleased.shift()))
    }
    if (words) item.ended = true
  }
  relay.write('text', unreleased.map(change).join(''))
  relay.flush()
  return { written, isChanged: relay.isChanged }
}

test('gives an unchanged reply its own blocks, one at a time, however long its text is held', () => {
  const property = fc.property(items, fc.nat(8), (reply, held) => {
    const { written, isChanged } = play(reply, held)
    expect(written).toEqual(reply.map(({ type, words }) => ({ type, text: words?.join('') })))
    expect(isChanged).toBe(false)
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

test('loses nothing of a changed reply', () => {
  const property = fc.property(items, fc.nat(8), fc.constantFrom('', '📈📈'), (reply, held, replacement) => {
    const change = (word) => (word === 'a' ? replacement : word)
    const { written } = play(reply, held, change)
    const of = (list, type) => list.filter((item) => item.type === type)
    for (const type of ['text', 'reasoning']) {
      const released = of(reply, type).flatMap(({ words }) => words.map(change))
      expect(of(written, type).reduce((all, { text }) => all + text, '')).toBe(released.join(''))
    }
    expect(of(written, 'source')).toEqual(of(reply, 'source'))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
