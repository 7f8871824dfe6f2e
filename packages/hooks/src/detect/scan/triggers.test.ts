import fc from 'fast-check'
import { expect, test } from 'vitest'
import { allCases, mixedCases } from '../../../test/pii-cases.js'
import { LETTERS } from '../base/characters.js'
import { AT_START } from '../base/kind.js'
import { isWords, phrasesOf } from '../base/phrases.js'
import { createDetector } from '../detector.js'
import { TriggerTables } from './trigger-tables.js'
import { TriggerSearch } from './triggers.js'

const WORD_BREAK = `(?:(?<![${LETTERS}])|(?![${LETTERS}])|(?<=[a-z])(?=[A-Z]))`

const quoted = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')

function patternOfPhrase(phrase) {
  if (!isWords(phrase)) return `(?<=${quoted(phrase)})`
  const words = quoted(phrase).replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`)
  return `(?<=${WORD_BREAK}${words.replaceAll(' ', '[ _-]?').replaceAll("'", "['’]")})${WORD_BREAK}`
}

function patternOfShape(shape) {
  if (shape === AT_START) return '^'
  const source = shape.map(({ chars, repeats }) => `[${chars}]${repeats ? '+' : ''}`).join('')
  return shape.length > 1 ? `(?<=${source})(?<!${source}[^])` : `(?<=${source})`
}

function hitsIn(text, tables) {
  const search = new TriggerSearch(tables, { text, base: 0, length: text.length })
  search.read(text, 'decoded')
  search.finish()
  return Array.from({ length: search.hits.length }, (_, index) => search.hits.get(index))
}

test('the fast path finds the triggers that a plain scan finds, with fields of an app', () => {
  const { catalogue } = createDetector({ fields: { client_id: ['cid', '客户码', 'x'] } })
  const rules = catalogue.triggers().rules.map(({ trigger }) => ({ trigger }))
  const tables = new TriggerTables(rules)
  const patterns = rules.flatMap(({ trigger }, id) =>
    typeof trigger === 'string'
      ? phrasesOf(trigger).map((phrase) => [`${id} ${phrase}`, new RegExp(patternOfPhrase(phrase), 'g')])
      : [[`${id} `, new RegExp(patternOfShape(trigger), 'g')]],
  )
  const splices = fc.sample(mixedCases(fc, ['cid=7 ', '客户码：7']), { seed: 5, numRuns: 30 })
  const text = [...allCases, ...splices].join('\n')
  const found = hitsIn(text, tables).map(({ id, trigger, end }) => `${id} ${trigger} ${end}`)
  const expected = patterns.flatMap(([name, pattern]) =>
    Array.from(text.matchAll(pattern), ({ index }) => `${name} ${index}`),
  )
  expect(found.length).toBeGreaterThan(1000)
  expect(found.sort()).toEqual(expected.sort())
})
