// @vitest-environment happy-dom
import * as v from 'valibot'
import { beforeEach, expect, test } from 'vitest'
import { createStore } from 'zustand'
import { keepStore } from './keep-store'

beforeEach(() => localStorage.clear())

function visit() {
  const store = createStore(() => ({ count: 0 }))
  keepStore(store, {
    key: 'test',
    version: 2,
    schema: v.object({ count: v.number() }),
    pick: (state) => state,
  })
  return store
}

test('a change is there on the next visit', () => {
  visit().setState({ count: 3 })
  expect(visit().getState()).toEqual({ count: 3 })
})

test('data from a newer version is never written over', () => {
  const newer = JSON.stringify({ version: 3, value: { count: 9 } })
  localStorage.setItem('stockpilot:test', newer)
  const store = visit()
  expect(store.getState()).toEqual({ count: 0 })
  store.setState({ count: 1 })
  expect(localStorage.getItem('stockpilot:test')).toBe(newer)
})

test('damaged data is set aside before it is replaced', () => {
  localStorage.setItem('stockpilot:test', '{"version":2,"val')
  visit().setState({ count: 1 })
  expect(localStorage.getItem('stockpilot:test:damaged')).toBe('{"version":2,"val')
  expect(visit().getState()).toEqual({ count: 1 })
})
