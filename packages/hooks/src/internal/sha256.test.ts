import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sha256 } from './sha256.js'

const agrees = (text) => expect(sha256(text)).toBe(createHash('sha256').update(text).digest('hex'))

test("equals Node's SHA-256 at every padding length, and for any text", () => {
  for (let length = 0; length < 200; length++) agrees('a'.repeat(length))
  agrees('涨📈'.repeat(50_000))
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300 }), (text) => void agrees(text)),
    { seed: 1 },
  )
})
