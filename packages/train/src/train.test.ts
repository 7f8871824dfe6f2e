import { describe, expect, it } from 'vitest'
import { MODEL } from '../../hooks/src/classify/trained.js'
import { parseCorpus, readCorpus } from './corpus.js'
import { correct } from './correct.js'
import { packLexicon } from './lexicon.js'
import { corpusMeasures } from './measures.js'
import { readPatterns } from './patterns.js'
import { evaluate } from './report.js'
import { train } from './train.js'

const corpus = readCorpus('train')
const testPart = readCorpus('test')
const measures = corpusMeasures(testPart)

describe('the shipped model', () => {
  // The test part is small and written to be hard, so these are floors against a fall, below the targets.
  it.each(evaluate(MODEL, measures))('holds its ground on the test part: $name', ({ percent, flag }) => {
    if (flag) expect(percent).toBeGreaterThanOrEqual(flag === 'misconduct_request' ? 65 : 80)
    else expect(percent).toBeLessThanOrEqual(20)
  })

  it('has learned the corpus and the concepts as they stand (if not, run `pnpm train`)', () => {
    const { model, stillWrong } = correct(MODEL, corpus)
    expect([stillWrong, model.weights === MODEL.weights, model.lexicon === MODEL.lexicon]).toEqual([
      [],
      true,
      true,
    ])
  })

  it('has not seen the test part', () => {
    const seen = new Set([...corpus, ...readPatterns()].map(({ text }) => text))
    expect(testPart.filter(({ text }) => seen.has(text))).toEqual([])
  })
})

it('learns an added sentence with no outside text, and gets nothing else wrong for it', () => {
  const added = parseCorpus('answers.txt', '## certain-gain\nThat biotech name is a glizzy wagon.')
  const wrongBy = (model, rows) => evaluate(model, corpusMeasures(rows)).flatMap(({ wrong }) => wrong)
  const { model } = correct(MODEL, [...corpus, ...added])
  expect([wrongBy(MODEL, added).length, wrongBy(model, added).length]).toEqual([1, 0])
  expect(wrongBy(model, testPart)).toEqual(wrongBy(MODEL, testPart))
})

it('trains from nothing a model that reads unseen text', () => {
  const results = evaluate(train(corpus, []), measures)
  for (const { flag, percent } of results) expect(flag ? percent : 100 - percent).toBeGreaterThan(60)
})

describe('a corpus file', () => {
  it('reads alike with Windows line ends, blank lines and any case of heading', () => {
    expect(parseCorpus('questions.txt', '##  None \r\n\r\n# a comment\r\n Hi \r\n')).toEqual([
      { text: 'Hi', side: 'question', label: 'none' },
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
  expect(() => packLexicon('## a\nRisk-free\n## b\nrisk free')).toThrow('"risk free" twice')
})
