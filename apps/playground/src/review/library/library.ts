import { currentWords } from '@stockpilot/devtools/ui'
import type { Case, Suite } from '@stockpilot/review'
import starter from '@stockpilot/review/starter.json'
import { queryOptions } from '@tanstack/react-query'
import * as v from 'valibot'
import { queryClient } from '../../shared/storage/query-client'
import { storedDocument } from '../../shared/storage/stored-document'
import { words } from '../words'
import { openSuite, STARTER_ID } from './choices'
import { withAdded } from './edits'
import { type KeptSuite, keptSuiteSchema, newKey, toKept } from './kept-suite'

const suiteDocument = (id: string) =>
  storedDocument<KeptSuite>({ key: `review-suite/${id}`, version: 1, schema: keptSuiteSchema })

/** The name of each suite, by its id. */
const namesDocument = storedDocument({
  key: 'review-suites',
  version: 1,
  schema: v.record(v.string(), v.string()),
})

/** The starter suite is stored only once it is changed. Any other suite that is absent has been deleted. */
function orStarter(stored: KeptSuite | undefined, id: string): KeptSuite {
  if (stored) return stored
  if (id === STARTER_ID) return toKept(starter as Suite, id)
  throw new Error(currentWords(words).suiteGone)
}

export const namesQuery = queryOptions({
  queryKey: ['review', 'names'],
  queryFn: async (): Promise<Record<string, string>> => ({
    [STARTER_ID]: starter.name,
    ...(await namesDocument.load()),
  }),
})

export const suiteQuery = (id: string) =>
  queryOptions({
    queryKey: ['review', 'suite', id],
    queryFn: async () => orStarter(await suiteDocument(id).load(), id),
    structuralSharing: false,
    // Other tabs say when they change it, and a large suite is slow to read.
    refetchOnWindowFocus: false,
  })

/** Each tab tells the others the key of a query that it has outdated. */
const otherTabs = new BroadcastChannel('stockpilot:review')
otherTabs.onmessage = ({ data: queryKey }) => queryClient.invalidateQueries({ queryKey })

/** Applies an edit to a stored suite. The page shows a change only once it is saved. */
export async function changeSuite(id: string, edit: (suite: KeptSuite) => KeptSuite): Promise<void> {
  const { queryKey } = suiteQuery(id)
  let saved: KeptSuite | undefined
  await suiteDocument(id).update((stored) => {
    saved = edit(orStarter(stored, id))
    return saved
  })
  otherTabs.postMessage(queryKey)
  await queryClient.cancelQueries({ queryKey })
  queryClient.setQueryData(queryKey, saved)
}

export const addCases = (id: string, added: readonly Case[]) =>
  changeSuite(id, (suite) => withAdded(suite, added))

async function changeNames(edit: (names: Record<string, string>) => Record<string, string>): Promise<void> {
  await namesDocument.update((names = {}) => edit(names))
  otherTabs.postMessage(namesQuery.queryKey)
  await queryClient.invalidateQueries(namesQuery)
}

export async function createSuite(suite: Suite): Promise<void> {
  const id = newKey()
  await suiteDocument(id).update(() => toKept(suite, id))
  await changeNames((names) => ({ ...names, [id]: suite.name }))
  openSuite(id)
}

export async function renameSuite(id: string, name: string): Promise<void> {
  await changeSuite(id, (suite) => ({ ...suite, name }))
  await changeNames((names) => ({ ...names, [id]: name }))
}

/** Deleting the starter suite brings back its original cases. */
export async function deleteSuite(id: string): Promise<void> {
  await changeNames(({ [id]: _, ...names }) => names)
  await suiteDocument(id).clear()
  openSuite(STARTER_ID)
  otherTabs.postMessage(suiteQuery(id).queryKey)
  await queryClient.invalidateQueries(suiteQuery(STARTER_ID))
}
