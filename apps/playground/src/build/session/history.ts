import { currentWords } from '@stockpilot/devtools/ui'
import type { Message, Trace } from '@stockpilot/hooks'
import { parseTrace } from '@stockpilot/hooks/stack'
import { queryOptions } from '@tanstack/react-query'
import * as v from 'valibot'
import { type Settings, settingsSchema } from '../../shared/stack/settings'
import { queryClient } from '../../shared/storage/query-client'
import { storedDocument } from '../../shared/storage/stored-document'
import { toastError } from '../../shared/ui/toast'
import { words } from './words'

/** The newest runs are kept, as far as both limits allow. The very newest always is. */
const KEPT = { runs: 50, events: 20_000 }

export interface StoredRun {
  /** Redacted. */
  trace: Trace
  settings: Settings
  /** What was asked, with invented values for its personal data. */
  standIns?: Message[]
  usesEndpoint?: boolean
}

const document = storedDocument<StoredRun[]>({
  key: 'history',
  version: 1,
  schema: v.array(
    v.object({
      trace: v.pipe(v.unknown(), v.transform(parseTrace)),
      settings: settingsSchema,
      standIns: v.optional(v.custom<Message[]>(Array.isArray)),
      usesEndpoint: v.optional(v.boolean()),
    }),
  ),
})

/** The stored runs, newest first. */
export const historyQuery = queryOptions({
  queryKey: ['history'],
  queryFn: async () => (await document.load()) ?? [],
})

const refresh = () => queryClient.invalidateQueries(historyQuery)

export function remember(run: StoredRun): void {
  document
    .update((runs = []) => {
      let events = 0
      return [run, ...runs].filter(({ trace }, index) => {
        events += trace.events.length
        return index === 0 || (index < KEPT.runs && events <= KEPT.events)
      })
    })
    .then(refresh, (error) => toastError(currentWords(words).notSaved(error.message)))
}

export const clearHistory = () => document.clear().then(refresh)
