import fc from 'fast-check'
import { expect, test } from 'vitest'
import { allCases, mixedCases } from '../../test/pii-cases.js'
import { LETTERS } from './base/characters.js'
import { createDetector, defaultDetector } from './detector.js'
import { findSpans } from './find.js'
import { fold } from './fold.js'
import { spellingsOf } from './spelling.js'
import { byLength } from './trigger-tables.js'

const WORD_END = new RegExp(`(?<![${LETTERS}])|(?![${LETTERS}])|(?<=[a-z])(?=[A-Z])`, 'y')

const matchesAt = (pattern, text, offset) => Object.assign(pattern, { lastIndex: offset }).test(text)

/** A detector with no fast path: it offers every listed trigger at every offset, and matches shapes as patterns. */
function withPlainScan(detector) {
  const words = []
  const literals = []
  const shapes = new Map()
  for (const [id, rule] of detector.catalogue.rules().entries()) {
    const { trigger } = rule
    if (typeof trigger !== 'string') shapes.set(trigger, [...(shapes.get(trigger) ?? []), { rule, id }])
    else
      for (const spelling of spellingsOf(trigger))
        (spelling.isLatin ? words : literals).push({ rule, id, spelling })
  }
  words.sort(byLength)
  literals.sort(byLength)
  const patterns = [...shapes].map(([shape, triggers]) => {
    const source = shape.map(({ chars, repeats }) => `[${chars}]${repeats ? '+' : ''}`).join('')
    return { ending: new RegExp(`(?<=${source})`, 'y'), triggers }
  })
  function findTriggers({ hits }, text) {
    // The scanner ends a text with one more character. This scan has been there already.
    for (let at = 0; text !== '\0' && at <= text.length; at++) {
      if (matchesAt(WORD_END, text, at)) hits.push({ at, end: at, triggers: words })
      if (at === text.length) break
      hits.push({ at, end: at + 1, triggers: literals })
      for (const { ending, triggers } of patterns) {
        if (matchesAt(ending, text, at + 1) && !matchesAt(ending, text, at))
          hits.push({ at, end: at + 1, triggers })
      }
    }
    return text.length
  }
  return { ...detector, catalogue: { ...detector.catalogue, findTriggers: () => findTriggers } }
}

test('the fast path finds what a plain scan finds, in every example', () => {
  const plain = withPlainScan(defaultDetector)
  const texts = allCases.map((text) => fold(text))
  const found = texts.map((text) => findSpans(defaultDetector, text))
  expect(found.flat().length).toBeGreaterThan(300)
  expect(texts.map((text) => findSpans(plain, text))).toEqual(found)
})

test('and in splices of them, with fields of an app', () => {
  const detector = createDetector({ fields: { client_id: ['cid', '客户码'] } })
  const plain = withPlainScan(detector)
  fc.assert(
    fc.property(mixedCases(fc, ['cid=7 ', '客户码：7']), (written) => {
      const text = fold(fold(written))
      expect(findSpans(plain, text)).toEqual(findSpans(detector, text))
    }),
    { seed: 5, numRuns: 60 },
  )
})
