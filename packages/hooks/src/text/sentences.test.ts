import { expect, it } from 'vitest'
import { chunkings } from '../testing/index.js'
import { sentenceCutter, sentenceFilter } from './sentences.js'

it.each([
  [['It rose 1.5% today. ', 'Why?', ' 不知道。', '好\n', 'End']],
  [['1. Apple Inc. beat U.S. rivals, e.g. Dell. ', 'Next.']],
  [['He said "Go. Now!" and left. ', '他说“好。走！”就走了。']],
  [['She said "Go." ', 'Then she left.']],
  [['{"view":"It fell. ', 'It may rise."}\n', 'Say "a. b" twice.']],
])('cuts %j alike for every chunking', (sentences) => {
  for (const chunks of chunkings(sentences.join(''))) {
    const cut = []
    const cutter = sentenceCutter((sentence, start) => cut.push([sentence, start]))
    for (const chunk of chunks) cutter.push(chunk)
    cutter.end()
    expect(cut).toEqual(sentences.map((sentence, at) => [sentence, sentences.slice(0, at).join('').length]))
  }
})

it('keeps, replaces and drops sentences', () => {
  const filter = sentenceFilter((sentence) => ({ '乙。': '改。', '丙。': '' })[sentence])
  const released = ['甲。乙', '。', '丙。丁'].map((chunk) => filter.push(chunk))
  expect([...released, filter.flush({ final: true })]).toEqual(['甲。', '改。', '', '丁'])
})

it('lets out what came before a refused sentence, and then throws', () => {
  const filter = sentenceFilter((sentence) => {
    if (sentence.includes('坏')) throw new Error('refused')
  })
  expect(filter.push('好。坏。好。')).toBe('好。')
  expect(() => filter.flush({ final: true })).toThrow('refused')
})
