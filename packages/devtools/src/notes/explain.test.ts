import { expect, test } from 'vitest'
import { record } from '../../test/record'
import { spansOf } from '../recording/recording'
import { chinese } from './chinese'
import { english } from './english'
import { explain } from './explain'

test('both languages word the same notes', () => {
  expect(Object.keys(chinese)).toEqual(Object.keys(english))
})

test('every hook of the six-layer run is told in Chinese, with no fact missing', async () => {
  for (const span of spansOf(await record(), 'hook')) {
    expect(explain(span, 'zh')).toMatch(/[一-鿿]/)
    expect(explain(span, 'zh') + explain(span, 'en')).not.toMatch(/undefined|NaN/)
  }
})

test('a note with no wording here is quoted as written', async () => {
  const own = { name: 'own', beforeAgent: (ctx) => ctx.note('Looked it over.', { code: 'constructor' }) }
  const [span] = spansOf(await record({ middleware: [own] }), 'hook')
  expect(explain(span, 'zh')).toBe('Looked it over.')
})
