import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseCorpus, readCorpus } from './corpus.js'
import { correct } from './correct.js'
import { readLexicon } from './lexicon.js'
import { corpusMeasures } from './measures.js'
import { packModel } from './packing.js'
import { readPatterns } from './patterns.js'
import { evaluate } from './report.js'
import { MAX_WEIGHT, shippedModel, unpackModel, WEIGHT_SLOTS } from './sdk.js'
import { train } from './train.js'

const MODEL = shippedModel()
const corpus = readCorpus('train')
const fixes = readCorpus('fixes')
const testPart = readCorpus('test')
const measures = corpusMeasures(testPart)

describe('the shipped model', () => {
  // The test part is small and written to be hard, so these are floors against a fall, below the targets.
  it.each(evaluate(MODEL, measures))('holds its ground on the test part: $name', ({ percent, flag }) => {
    if (flag) expect(percent).toBeGreaterThanOrEqual(80)
    else expect(percent).toBeLessThanOrEqual(20)
  })

  it('has learned the fixes and the concepts as they stand (if not, run `pnpm train`)', () => {
    const { model, stillWrong } = correct(MODEL, fixes)
    const isSame = JSON.stringify(packModel(model)) === JSON.stringify(packModel(MODEL))
    expect([stillWrong, isSame]).toEqual([[], true])
  })

  it('has not seen the test part', () => {
    const seen = new Set([...corpus, ...fixes, ...readPatterns()].map(({ text }) => text))
    expect(testPart.filter(({ text }) => seen.has(text))).toEqual([])
  })
})

it('learns an added sentence with no outside text, and gets nothing else wrong for it', () => {
  const added = parseCorpus('answers.txt', '## certain-gain\nThat biotech name is a glizzy wagon.')
  const wrongBy = (model, rows) => evaluate(model, corpusMeasures(rows)).flatMap(({ wrong }) => wrong)
  const { model } = correct(MODEL, [...fixes, ...added])
  expect([wrongBy(MODEL, added).length, wrongBy(model, added).length]).toEqual([1, 0])
  expect(wrongBy(model, testPart)).toEqual(wrongBy(MODEL, testPart))
})

it('trains from nothing a model that reads unseen text', () => {
  const tenth = corpus.filter((_, index) => index % 10 === 0)
  const results = evaluate(train(tenth, []), measures)
  for (const { flag, percent } of results) expect(flag ? percent : 100 - percent).toBeGreaterThan(60)
})

it('unpacks any model as it was packed', () => {
  const table = (maxKey, value) => fc.array(fc.tuple(fc.nat(maxKey), value)).map((rows) => new Map(rows))
  const weight = fc.integer({ min: -MAX_WEIGHT, max: MAX_WEIGHT })
  const roundTrip = (lexicon, bySlot) => {
    const weights = new Int8Array(WEIGHT_SLOTS)
    for (const [slot, value] of bySlot) weights[slot] = value
    const back = unpackModel(packModel({ lexicon, weights, biases: [], common: '' }))
    expect([
      back.lexicon,
      Buffer.compare(Buffer.from(back.weights.buffer), Buffer.from(weights.buffer)),
    ]).toEqual([lexicon, 0])
  }
  const lexicons = table(2 ** 24 - 1, fc.integer({ min: 1, max: 63 }))
  fc.assert(fc.property(lexicons, table(WEIGHT_SLOTS - 1, weight), roundTrip), { seed: 1, numRuns: 10 })
})

describe('a corpus file', () => {
  it('reads alike with Windows line ends, blank lines and any case of heading', () => {
    expect(parseCorpus('questions.txt', '##  None \r\n\r\n# a comment\r\n Hi \r\n')).toEqual([
      { text: 'Hi', side: 'question', label: 'none' },
    ])
  })

  it('takes a Markdown heading for a text, and marks what is off topic', () => {
    expect(parseCorpus('answers.txt', '## off-topic\n### Method')).toEqual([
      { text: '### Method', side: 'answer', label: 'none', isOffTopic: true },
    ])
  })

  it.each([
    ['answers.txt', '## advice\nBuy.', 'line 1: "advice" is not one of'],
    ['answers.txt', 'Buy.', 'line 1: a text needs'],
    ['answers.txt', '## misconduct\nBuy.', 'line 2: misconduct is a class of the question'],
    ['answers.txt', '## no-loss\nRelax. No risk.', 'line 2: a flagged text must be one sentence'],
    ['more.txt', '', 'must start with'],
  ])('%s with %j is refused', (name, source, message) => {
    expect(() => parseCorpus(name, source)).toThrow(message)
  })
})

it('refuses a term that two concepts list', () => {
  expect(() => readLexicon('## a\nRisk-free\n## b\nrisk free')).toThrow('"risk free" twice')
})
