import { defaultStack } from '@stockpilot/hooks/stack'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_SETTINGS } from '../../shared/stack/settings'
import { fromFragment, toFragment } from './link'

const shared = {
  stack: defaultStack,
  query: '涨📈？',
  settings: DEFAULT_SETTINGS,
  view: { axis: 'time', zoom: 2, panel: 'chat' },
}

test('any question survives a link, and the punctuation that a chat app adds after it', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (query) => {
    expect(fromFragment(`${toFragment({ ...shared, query })}).`)).toEqual({ ...shared, query })
  })
  fc.assert(property, { seed: 1 })
})

test('a link cut anywhere is called broken', () => {
  const fragment = toFragment(shared)
  for (let length = 6; length < fragment.length; length++)
    expect(() => fromFragment(fragment.slice(0, length))).toThrow('brokenLink')
})

test('newer and huge links are told apart from broken ones', () => {
  expect(() => fromFragment('#share=2.AAAA')).toThrow('newerLink')
  expect(() => fromFragment(`#share=1.${'A'.repeat(200_000)}`)).toThrow('hugeLink')
})

test('a link brings no code, key or endpoint, even if it holds some', () => {
  const stuffed = {
    ...shared,
    sources: { own: 'alert(1)' },
    settings: { ...DEFAULT_SETTINGS, apiKey: 'k', baseURL: 'u' },
  }
  expect(fromFragment(toFragment(stuffed))).toEqual(shared)
})
