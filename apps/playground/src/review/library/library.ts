import { currentWords } from '@stockpilot/devtools/ui'
import { type Case, limits, outcomes, SUITE_VERSION, type Suite, type Verdict } from '@stockpilot/review'
import starter from '@stockpilot/review/starter.json'
import { queryOptions } from '@tanstack/react-query'
import * as v from 'valibot'
import { queryClient } from '../../shared/storage/query-client'
import { storedDocument } from '../../shared/storage/stored-document'
import { words } from '../words'
import { openSuite, STARTER_ID } from './choices'

/** `key` tells a case from the others through edits, and never leaves the browser. */
export type KeptCase = Case & { key: string }

export interface KeptSuite extends Omit<Suite, 'cases'> {
  /** Changes whenever a case does, and so its results may. A verdict does not change it. */
  revision: string
  cases: KeptCase[]
}

const text = v.optional(v.string())
const keptCase = v.object({
  ...{ key: v.string(), id: text, query: v.string(), reply: text, role: text },
  expect: v.optional(v.array(v.picklist(outcomes))),
  tags: v.optional(v.array(v.string())),
  note: text,
  verdict: v.optional(
    v.object({
      decision: v.optional(v.picklist(['approved', 'rejected'])),
      comment: text,
      result: v.string(),
    }),
  ),
})
const schema = v.object({
  version: v.literal(SUITE_VERSION),
  name: v.string(),
  description: text,
  revision: v.string(),
  cases: v.array(keptCase),
})

const suiteDocument = (id: string) =>
  storedDocument<KeptSuite>({ key: `review-suite/${id}`, version: 1, schema })
/** The name of each suite, by its id. */
const namesDocument = storedDocument({
  key: 'review-suites',
  version: 1,
  schema: v.record(v.string(), v.string()),
})

const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join('-')

const withKeys = (cases: readonly Case[], prefix = newKey()) =>
  cases.map((item, index) => ({ ...item, key: `${prefix}/${index}` }))

const kept = (suite: Suite, id: string): KeptSuite => ({
  ...suite,
  revision: id,
  cases: withKeys(suite.cases, id),
})

/** The starter suite is stored only once it is changed. Any other suite that is absent has been deleted. */
function orStarter(stored: KeptSuite | undefined, id: string): KeptSuite {
  if (stored) return stored
  if (id === STARTER_ID) return kept(starter as Suite, id)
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
  })

/** The suite as its file holds it. */
export const toSuite = ({ revision: _, cases, ...suite }: KeptSuite): Suite => ({
  ...suite,
  cases: cases.map(({ key: _, ...item }) => item),
})

/** The page shows a change only once it is saved. */
async function change(id: string, edit: (suite: KeptSuite) => Partial<KeptSuite>): Promise<void> {
  let saved: KeptSuite | undefined
  await suiteDocument(id).update((stored) => {
    const suite = orStarter(stored, id)
    saved = { ...suite, ...edit(suite) }
    return saved
  })
  await queryClient.cancelQueries(suiteQuery(id))
  queryClient.setQueryData(suiteQuery(id).queryKey, saved)
}

const changeCases = (id: string, edit: (cases: KeptCase[]) => KeptCase[]) =>
  change(id, (suite) => {
    const cases = edit(suite.cases)
    if (cases.length > limits.cases) throw new Error(currentWords(words).suiteFull(limits.cases))
    return { cases, revision: newKey() }
  })

export const addCases = (id: string, added: readonly Case[]) =>
  changeCases(id, (cases) => [...cases, ...withKeys(added)])

export const editCase = (id: string, key: string, fields: Case) =>
  changeCases(id, (cases) => cases.map((item) => (item.key === key ? { ...item, ...fields } : item)))

export const removeCase = (id: string, key: string) =>
  changeCases(id, (cases) => cases.filter((item) => item.key !== key))

export const changeVerdict = (id: string, key: string, edit: (verdict: Verdict | undefined) => Verdict) =>
  change(id, ({ cases }) => ({
    cases: cases.map((item) => {
      if (item.key !== key) return item
      const verdict = edit(item.verdict)
      return { ...item, verdict: verdict.decision || verdict.comment ? verdict : undefined }
    }),
  }))

async function changeNames(edit: (names: Record<string, string>) => Record<string, string>): Promise<void> {
  await namesDocument.update((names = {}) => edit(names))
  await queryClient.invalidateQueries(namesQuery)
}

export async function createSuite(suite: Suite): Promise<void> {
  const id = newKey()
  await suiteDocument(id).update(() => kept(suite, id))
  await changeNames((names) => ({ ...names, [id]: suite.name }))
  openSuite(id)
}

export async function renameSuite(id: string, name: string): Promise<void> {
  await change(id, () => ({ name }))
  await changeNames((names) => ({ ...names, [id]: name }))
}

/** Deleting the starter suite brings back its original cases. */
export async function deleteSuite(id: string): Promise<void> {
  await changeNames(({ [id]: _, ...names }) => names)
  await suiteDocument(id).clear()
  openSuite(STARTER_ID)
  await queryClient.invalidateQueries(suiteQuery(STARTER_ID))
}
