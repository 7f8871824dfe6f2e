import { expect, it } from 'vitest'
import { parseArguments } from './arguments.js'

it.each([
  ['{"order":1234567890123456789,"qty":100}', { order: '1234567890123456789', qty: 100 }],
  ['[-9007199254740993, 9007199254740991]', ['-9007199254740993', 9007199254740991]],
  ['{"rate":0.1234567890123456789}', { rate: 0.12345678901234568 }],
  ['{"note":"a \\" 1234567890123456789"}', { note: 'a " 1234567890123456789' }],
])('keeps every digit of a whole number in %s', (text, input) => {
  expect(parseArguments(text)).toEqual({ input })
})

it('does not take a number for a key', () => {
  expect(parseArguments('{1234567890123456789:1}').problem).toContain('not valid JSON')
})
