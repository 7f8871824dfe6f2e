import { currentWords } from '@stockpilot/devtools/ui'
import { del, get, update } from 'idb-keyval'
import { toastError } from '../ui/toast'
import { words } from './words'

interface Database {
  get(key: string): Promise<unknown>
  update(key: string, change: (stored: unknown) => unknown): Promise<void>
  del(key: string): Promise<void>
}

function inMemory(): Database {
  const values = new Map<string, unknown>()
  return {
    get: async (key) => values.get(key),
    update: async (key, change) => void values.set(key, change(values.get(key))),
    del: async (key) => void values.delete(key),
  }
}

async function open(): Promise<Database> {
  try {
    await get('')
    return { get, update, del }
  } catch {
    toastError(currentWords(words).notSaved)
    return inMemory()
  }
}

let opened: Promise<Database> | undefined

/** IndexedDB or, where the browser blocks it, a warning and this tab's memory: the work can still be exported. */
export function database(): Promise<Database> {
  opened ??= open()
  return opened
}
