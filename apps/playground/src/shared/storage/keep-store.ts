import { currentWords } from '@stockpilot/devtools/ui'
import type { StoreApi } from 'zustand'
import { shallow } from 'zustand/shallow'
import { parseJson } from '../ui/parse-json'
import { toastError } from '../ui/toast'
import { NewerFormatError, type StoredFormat, storageKey, unwrap, wrap } from './format'
import { words } from './words'

interface KeptFormat<State, Value> extends StoredFormat<Value> {
  /** The part of the state to keep. */
  pick(state: State): Value
  /** Whether a change in another tab shows in this one at once. Default: true. */
  shared?: boolean
}

/** Fills a Zustand store from local storage, and saves it there on every change. */
export function keepStore<State, Value extends Partial<State>>(
  store: StoreApi<State>,
  format: KeptFormat<State, Value>,
): void {
  const key = storageKey(format)
  let writable = true
  let hasWarned = false
  let saved = format.pick(store.getState())

  const restore = (text: string | null) => {
    if (text === null) return
    try {
      saved = unwrap(format, parseJson(text))
      store.setState(saved)
    } catch (error) {
      const { message } = error as Error
      writable = !(error instanceof NewerFormatError)
      if (writable) localStorage.setItem(`${key}:damaged`, text)
      toastError(writable ? `${message} ${currentWords(words).setAside(`${key}:damaged`)}` : message)
    }
  }
  const withStorage = (action: () => void) => {
    try {
      action()
      hasWarned = false
    } catch {
      if (!hasWarned) toastError(currentWords(words).notSaved)
      hasWarned = true
    }
  }

  withStorage(() => restore(localStorage.getItem(key)))
  if (format.shared ?? true)
    addEventListener('storage', (event) => event.key === key && restore(event.newValue))
  store.subscribe((state) => {
    const value = format.pick(state)
    if (!writable || shallow(value, saved)) return
    saved = value
    withStorage(() => localStorage.setItem(key, JSON.stringify(wrap(format, value))))
  })
}
