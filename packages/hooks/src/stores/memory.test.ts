import { memoryStore } from '@stockpilot/hooks'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { storeSuite } from '../../test/store-suite.js'

storeSuite(() => ({ store: memoryStore() }))

const once = (now) => ({ limit: 1, windowMs: 1000, now })

test('the window equals a plain list of admitted times', () => {
  const gaps = fc.array(fc.tuple(fc.nat(60), fc.constantFrom('a', 'b', 'c')), { maxLength: 200, size: 'max' })
  const property = fc.property(fc.integer({ min: 1, max: 8 }), gaps, (limit, requests) => {
    const store = memoryStore()
    const lists = { a: [], b: [], c: [] }
    let now = 0
    for (const [gap, key] of requests) {
      now += gap
      const live = lists[key].filter((time) => now - time < 400)
      const admitted = live.length < limit
      lists[key] = admitted ? [...live, now] : live
      const expected = { admitted, used: lists[key].length, resetMs: lists[key][0] + 400 - now }
      expect(store.hit(key, { limit, windowMs: 400, now })).toEqual(expected)
    }
  })
  fc.assert(property, { seed: 1 })
})

test('a million other users reset no one', () => {
  const store = memoryStore()
  store.hit('first', once(0))
  let admitted = 0
  for (let user = 0; user < 1e6; user++) if (store.hit(`u${user}`, once(1)).admitted) admitted++
  expect(admitted).toBe(1e6)
  for (const key of ['first', 'u0', 'u999999']) expect(store.hit(key, once(2)).admitted).toBe(false)
})

test('a full store refuses new keys, serves the old, and has room again when some expire', () => {
  const store = memoryStore({ maxKeys: 3 })
  store.hit('a', once(0))
  store.hit('b', once(500))
  store.hit('c', once(500))
  expect(() => store.hit('d', once(600))).toThrow('maxKeys: 3')
  expect(store.hit('a', once(600)).admitted).toBe(false)
  expect(store.hit('d', once(1000)).admitted).toBe(true)
})

test('idle keys are dropped as fast as new ones come', () => {
  const store = memoryStore({ maxKeys: 2500 })
  for (let now = 0; now < 50_000; now++) expect(store.hit(`u${now}`, once(now)).admitted).toBe(true)
})

test('a clock that steps back neither frees nor prolongs anything', () => {
  const store = memoryStore()
  const ask = { amounts: [1], limits: [1], periodMs: 1000 }
  store.hit('window', once(9e9))
  store.reserve('period', { ...ask, now: 9e9 })
  store.set('value', { value: 'old', ttlMs: 1000, now: 9e9 })
  expect(store.hit('window', once(0))).toMatchObject({ admitted: false, resetMs: 1000 })
  expect(store.reserve('period', { ...ask, now: 0 })).toMatchObject({ admitted: false, resetMs: 1000 })
  expect(store.get('value', { now: 0 })).toBeUndefined()
  expect(store.hit('window', once(1000)).admitted).toBe(true)
  expect(store.reserve('period', { ...ask, now: 1000 }).admitted).toBe(true)
})
