import { expect, test } from 'vitest'
import { TABLE } from '../../../hooks/src/detect/base/word-table.generated.js'
import { listOf, UNLISTED, WORDS } from '../../../hooks/src/detect/base/word-table.js'
import { seeded } from '../random.js'
import { fit } from './fit.js'
import { readEntries } from './lists.js'
import { expand, readPatterns } from './messages.js'
import { samplesOf } from './samples.js'
import { packTable } from './table.js'

const entries = readEntries()

test('the shipped table is made from the lists as they stand (if not, run `pnpm train:people`)', () =>
  expect(packTable(entries) === TABLE).toBe(true))

test('it gives the list of every word, in any case', () =>
  expect(
    entries.filter(
      ({ part, word, list }) =>
        listOf(part, word) !== list ||
        listOf(
          part,
          word.replace(/[a-z]/, (a) => a.toUpperCase()),
        ) !== list,
    ),
  ).toEqual([]))

test('and takes about one other word in a hundred for a listed one', () => {
  const others = Array.from({ length: 20_000 }, (_, index) => `zq${index.toString(36)}`)
  expect(others.filter((word) => listOf(WORDS, word) !== UNLISTED).length).toBeLessThan(240)
})

test('training learns which words around a name make it private', () => {
  const random = seeded(1)
  const messages = readPatterns().flatMap((pattern) =>
    Array.from({ length: 6 }, () => expand(pattern, random)),
  )
  const weights = fit(
    messages.flatMap((message) => samplesOf(message, 1)),
    random,
  )
  const scoreOf = (message) => {
    const { candidates, answer } = samplesOf(message, 1).find((sample) => sample.answer >= 0)
    const { near, far } = candidates[answer]
    return [...near, ...far].reduce((sum, feature) => sum + weights[feature], 0)
  }
  expect(scoreOf('My aunt «Ida Voss» lost her card')).toBeGreaterThan(0)
  expect(scoreOf('What does «Ida Voss» think of the market?')).toBeLessThan(0)
})
