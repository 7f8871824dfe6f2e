import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { parseCorpus, readCorpus } from './corpus.js'
import { correct } from './correct.js'
import { readLexicon } from './lexicon.js'
import { corpusMeasures } from './measures.js'
import { hashSetOf, packModel } from './packing.js'
import { readPatterns } from './patterns.js'
import { evaluate } from './report.js'
import {
  Classifier,
  newThread,
  PARAMETER_COUNT,
  PARAMETER_STEP,
  shippedModel,
  unpackModel,
  WEIGHT_SLOTS,
  WORD_SIZE,
  WORD_SLOTS,
} from './sdk.js'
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

  it('stops asking the network in a text that is all close calls', () => {
    const classifier = new Classifier(MODEL)
    const read = vi.spyOn(MODEL.network, 'read')
    const readsFor = (text, thread) => {
      read.mockClear()
      classifier.score(text, 'answer', thread)
      return read.mock.calls.length
    }
    const { text } = fixes.find((fix) => readsFor(fix.text, newThread()))
    const thread = { ...newThread(), tokensLeft: 1 }
    expect([readsFor(text, thread), readsFor(text, thread)]).toEqual([1, 0])
    read.mockRestore()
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
  const few = corpus.filter(({ file }, index) => !file.includes('reports') && index % 20 === 0)
  const results = evaluate(train(few, []), measures)
  for (const { flag, percent } of results) expect(flag ? percent : 100 - percent).toBeGreaterThan(60)
})

it('unpacks any model as it was packed', () => {
  const entries = (maxKey, value) => fc.array(fc.tuple(fc.nat(maxKey), value))
  const steps = fc.integer({ min: -128, max: 127 })
  const table = (size) =>
    entries(size - 1, steps).map((rows) => {
      const numbers = new Int8Array(size)
      for (const [place, value] of rows) numbers[place] = value
      return numbers
    })
  const hashSet = fc.array(fc.nat(2 ** 30)).map(hashSetOf)
  const terms = entries(2 ** 24 - 1, fc.integer({ min: 1, max: 63 })).map((rows) => new Map(rows))
  const parameters = table(PARAMETER_COUNT).map((all) =>
    Float64Array.from(all, (one) => one * PARAMETER_STEP),
  )
  const models = fc.record({
    lexicon: fc.record({ terms, starts: hashSet }),
    weights: table(WEIGHT_SLOTS),
    network: fc.record({ parameters, words: table(WORD_SLOTS * WORD_SIZE) }),
    common: hashSet,
  })
  // Comparing a million numbers one by one is slow.
  const contentOf = ({ lexicon, weights, network, common }) => [
    lexicon.terms,
    ...[lexicon.starts, weights, network.parameters, network.words, common].map(({ buffer }) =>
      Buffer.from(buffer).toString('base64'),
    ),
  ]
  const roundTrip = (model) => expect(contentOf(unpackModel(packModel(model)))).toEqual(contentOf(model))
  fc.assert(
    fc.property(models, (model) => void roundTrip(model)),
    { seed: 1, numRuns: 10 },
  )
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
