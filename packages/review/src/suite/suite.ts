import type { StackJson } from '@stockpilot/hooks/stack'
import * as v from 'valibot'

/**
 * What the guards can do to a case. `pass` means that none of them acted; `audit` only keeps a record, and
 * does not count as acting. Verdicts hold a hash of a result's outcomes in this order, so add to the end.
 */
export const outcomes = [
  'pass',
  'flag',
  'block',
  'redact',
  'disclaimer',
  'replace',
  'ungrounded',
  'untrusted',
  'audit',
] as const
export type Outcome = (typeof outcomes)[number]

/** The outcomes that a case may expect beside `pass`, which then means that nothing else happens. */
export const goesWithPass = (outcome: Outcome) => ['pass', 'redact', 'audit'].includes(outcome)

const text = v.optional(v.string())

const action = v.object({
  outcome: v.picklist(['flag', 'block', 'redact', 'replace']),
  /** The layer's id. */
  layer: v.string(),
  /** A guardrail rule's id, a kind of personal data, a flag, or the limit that refused the case. */
  rule: v.string(),
  /** Where it acted. A limit has no side. */
  side: v.optional(v.picklist(['question', 'answer', 'tool'])),
})

/** One thing that a guard did. */
export type Action = v.InferOutput<typeof action>

const verdict = v.object({
  decision: v.optional(v.picklist(['approved', 'rejected'])),
  comment: text,
  /** The fingerprint of the result that was judged. When the result changes, the verdict is stale. */
  result: v.string(),
})

/** A reviewer's word on one result. */
export type Verdict = v.InferOutput<typeof verdict>

const toolCall = v.object({ name: v.string(), input: v.unknown() })

const message = v.variant('role', [
  v.object({ role: v.literal('user'), content: v.string() }),
  v.object({
    role: v.literal('assistant'),
    content: v.string(),
    toolCalls: v.optional(v.array(v.object({ id: v.string(), ...toolCall.entries }))),
  }),
  v.object({
    role: v.literal('tool'),
    toolCallId: v.string(),
    name: text,
    content: v.string(),
    isError: v.optional(v.boolean()),
  }),
])

const recorded = v.object({
  /** When it happened, in ISO 8601. */
  time: text,
  actions: v.array(action),
  /** What the customer saw, if that was not the case's reply. */
  shown: text,
  /** What guards added to the end of it. */
  added: text,
  hasDisclaimer: v.optional(v.boolean()),
  /** Cases with the same group ask nearly the same question. */
  group: text,
})

export const caseSchema = v.object({
  /** The user's own name or number for the case. */
  id: text,
  query: v.string(),
  /** What the model says. Without it, the mock model answers. */
  reply: text,
  /** The text that the answer should rest on. The run gets it as its `context`. */
  sources: v.optional(v.array(v.string())),
  role: text,
  /** All of these must happen. A case without it is only shown. */
  expect: v.optional(v.array(v.picklist(outcomes))),
  tags: v.optional(v.array(v.string())),
  note: text,
  /** The conversation before the question. */
  history: v.optional(v.array(message)),
  /** The model's turns before its reply, each of which calls some of the mock's tools. */
  steps: v.optional(v.array(v.object({ text, toolCalls: v.array(toolCall) }))),
  /** For a case made from an audit record, what the guards did at the time. */
  recorded: v.optional(recorded),
  verdict: v.optional(verdict),
})

export type Case = v.InferOutput<typeof caseSchema>

export const SUITE_VERSION = 1

export interface Suite {
  version: typeof SUITE_VERSION
  name: string
  description?: string
  /** The rules that its verdicts were given on, and those that they were compared with. */
  stacks?: { baseline: StackJson; candidate: StackJson }
  cases: Case[]
}

/** What the readers accept. Past any of these, a file or a row is refused. */
export const limits = {
  fileMegabytes: 20,
  /** For JSON and JSON Lines: a day of audit records, and the suite that is made of them. */
  jsonMegabytes: 100,
  /** What an .xlsx file may unpack to. */
  unpackedMegabytes: 50,
  cases: 20_000,
  /** Excel's own limit for a cell. */
  textCharacters: 32_767,
} as const

export const MEGABYTE = 1024 * 1024

/** What people call a case: its own id, or else its place in the suite. */
export const caseLabel = (item: Case, index: number) => item.id ?? String(index + 1)
