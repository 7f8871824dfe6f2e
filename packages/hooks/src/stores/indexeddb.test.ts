import 'fake-indexeddb/auto'
import { rateLimit } from '@stockpilot/hooks'
import { indexedDbStore } from '@stockpilot/hooks/indexeddb'
import { afterEach, expect, test, vi } from 'vitest'
import { expectReleasedLimits, released } from '../../test/store-fixtures.js'
import { storeSuite } from '../../test/store-suite.js'
import { scripted } from '../../test/support.js'

storeSuite(() => ({ store: indexedDbStore() }))

afterEach(() => vi.unstubAllGlobals())

const result = (request) =>
  new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)))
const once = (now) => ({ limit: 1, windowMs: 1000, now })

test('drops the keys of users who never return', async () => {
  const store = indexedDbStore({ name: 'sweep' })
  for (const key of ['a', 'b', 'c']) await store.hit(key, once(0))
  await store.hit('d', once(1000))
  const database = await result(indexedDB.open('sweep'))
  expect(await result(database.transaction('entries').objectStore('entries').getAllKeys())).toEqual(['d'])
})

test('limits that commit b1359f8 stored still count', async () => {
  const { name, version, storeName, index, entries } = released.indexedDb
  const opening = indexedDB.open(name, version)
  opening.onupgradeneeded = () => {
    const stored = opening.result.createObjectStore(storeName)
    stored.createIndex(index, index)
    for (const [key, entry] of Object.entries(entries)) stored.put(entry, key)
  }
  ;(await result(opening)).close()
  await expectReleasedLimits({ store: indexedDbStore({ name }), now: () => released.writtenAt + 5000 })
})

test('lets the database be deleted, and opens it again', async () => {
  const store = indexedDbStore({ name: 'deleted' })
  await store.hit('a', once(0))
  await result(indexedDB.deleteDatabase('deleted'))
  expect(await store.hit('a', once(1))).toMatchObject({ admitted: true })
})

test('can be made where there is no IndexedDB, fails closed there, and recovers', async () => {
  vi.stubGlobal('indexedDB', undefined)
  const { agent } = scripted(['Fine.'], [rateLimit({ store: indexedDbStore(), storeTimeoutMs: 30_000 })])
  await expect(agent.run('hi')).rejects.toMatchObject({ code: 'store_unavailable' })
  vi.unstubAllGlobals()
  expect((await agent.run('hi')).text).toBe('Fine.')
})
