import { currentWords } from '@stockpilot/devtools/ui'
import { type Case, fingerprint, limits, type Result, standingOf, type Verdict } from '@stockpilot/review'
import { hashKey } from '@tanstack/react-query'
import { words } from '../words'
import { type KeptCase, type KeptSuite, lastNumberOf, newKey, numbered, withKeys } from './kept-suite'

// Each edit is applied to the suite as it is stored at that moment, which another tab may have changed.

/** Another tab has changed or deleted what is being saved. `current` is the case as it now is. */
export class ConflictError extends Error {
  constructor(
    message: string,
    readonly current?: KeptCase,
  ) {
    super(message)
  }
}

const same = (one: unknown, other: unknown) => hashKey([one]) === hashKey([other])

const RUN_FIELDS = ['query', 'reply', 'sources', 'role'] as const

function withCase(suite: KeptSuite, key: string, edit: (item: KeptCase) => KeptCase): KeptSuite {
  const index = suite.cases.findIndex((item) => item.key === key)
  const item = suite.cases[index]
  if (!item) throw new ConflictError(currentWords(words).caseGone)
  return { ...suite, cases: suite.cases.with(index, edit(item)) }
}

export function withAdded(suite: KeptSuite, added: readonly Case[]): KeptSuite {
  if (suite.cases.length + added.length > limits.cases)
    throw new Error(currentWords(words).suiteFull(limits.cases))
  const last = lastNumberOf(suite)
  const named = added.map((item, index) => ({ ...item, id: item.id ?? String(last + index + 1) }))
  return { ...suite, revision: newKey(), cases: [...suite.cases, ...withKeys(named)] }
}

export const without = (suite: KeptSuite, key: string): KeptSuite => ({
  ...suite,
  lastNumber: lastNumberOf(suite),
  cases: numbered(suite.cases).filter((item) => item.key !== key),
})

/** Saves the fields that differ from `seen`, the case as the user saw it, and leaves the others as stored. */
export function withEdited(suite: KeptSuite, seen: KeptCase, fields: Partial<Case>): KeptSuite {
  const changed = (Object.keys(fields) as (keyof Case)[]).filter((name) => !same(fields[name], seen[name]))
  const revision = RUN_FIELDS.some((name) => changed.includes(name)) ? newKey() : undefined
  const edited = withCase(suite, seen.key, (stored) => {
    const clashes = changed.filter(
      (name) => !same(stored[name], seen[name]) && !same(stored[name], fields[name]),
    )
    if (clashes.length) {
      const theirs = clashes.map((name) => [stored[name] ?? []].flat().join(', '))
      throw new ConflictError(currentWords(words).changedElsewhere(theirs), stored)
    }
    const item: KeptCase = { ...stored, ...Object.fromEntries(changed.map((name) => [name, fields[name]])) }
    // What was recorded, and the tools that the model called, belong to the words as they were.
    if (changed.includes('query')) item.steps = undefined
    if (changed.includes('query') || changed.includes('reply')) item.recorded = undefined
    return revision ? { ...item, revision } : item
  })
  return revision ? { ...edited, revision } : edited
}

/** Gives replies to the cases that they were asked for, unless those have been edited or answered meanwhile. */
export function withReplies(
  suite: KeptSuite,
  replies: readonly [asked: KeptCase, reply: string][],
): KeptSuite {
  const revision = newKey()
  const byKey = new Map(replies.map((entry) => [entry[0].key, entry]))
  const cases = suite.cases.map((item) => {
    const [asked, reply] = byKey.get(item.key) ?? []
    return asked && !item.reply && asked.query === item.query ? { ...item, reply, revision } : item
  })
  return { ...suite, revision, cases }
}

/** A case and the result on show. */
export interface Judged {
  item: KeptCase
  candidate: Result
}

const withVerdict = (item: KeptCase, verdict: Verdict): KeptCase => ({
  ...item,
  verdict: verdict.decision || verdict.comment ? verdict : undefined,
})

/** Approves or rejects the results on show. Making the same decision again takes it back. */
export function withDecision(
  suite: KeptSuite,
  rows: readonly Judged[],
  decision: Verdict['decision'],
): KeptSuite {
  const isRepeated = rows.every(({ item, candidate }) => standingOf(item, candidate) === decision)
  const results = new Map(rows.map(({ item, candidate }) => [item.key, fingerprint(item, candidate)]))
  if (!suite.cases.some(({ key }) => results.has(key))) throw new ConflictError(currentWords(words).caseGone)
  const cases = suite.cases.map((item) => {
    const result = results.get(item.key)
    return result
      ? withVerdict(item, { ...item.verdict, decision: isRepeated ? undefined : decision, result })
      : item
  })
  return { ...suite, cases }
}

/** A comment does not renew a decision that has gone stale. */
export const withComment = (suite: KeptSuite, { item: seen, candidate }: Judged, text: string): KeptSuite =>
  withCase(suite, seen.key, (stored) => {
    const { verdict } = stored
    const comment = text.trim() ? text : undefined
    if (verdict?.comment !== seen.verdict?.comment && verdict?.comment !== comment)
      throw new ConflictError(currentWords(words).changedElsewhere([verdict?.comment ?? '']), stored)
    const result = verdict?.decision ? verdict.result : fingerprint(seen, candidate)
    return withVerdict(stored, { ...verdict, comment, result })
  })
