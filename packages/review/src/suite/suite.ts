/** What the guards can do to a case. `pass` means that none of them acted. */
export const outcomes = ['pass', 'flag', 'block', 'redact', 'disclaimer'] as const
export type Outcome = (typeof outcomes)[number]

/** A reviewer's word on one result. */
export interface Verdict {
  decision?: 'approved' | 'rejected'
  comment?: string
  /** The fingerprint of the result that was judged. When the result changes, the verdict is stale. */
  result: string
}

export interface Case {
  /** The user's own name or number for the case. */
  id?: string
  query: string
  /** What the model says. Without it, the mock model answers. */
  reply?: string
  role?: string
  tags?: string[]
  note?: string
  /** All of these must happen. A case without it is only shown. */
  expect?: Outcome[]
  verdict?: Verdict
}

export const SUITE_VERSION = 1

export interface Suite {
  version: typeof SUITE_VERSION
  name: string
  description?: string
  cases: Case[]
}

/** What the readers accept. Past any of these, a file or a row is refused. */
export const limits = {
  fileMegabytes: 20,
  /** What an .xlsx file may unpack to. */
  unpackedMegabytes: 50,
  cases: 20_000,
  /** Excel's own limit for a cell. */
  textCharacters: 32_767,
} as const

export const MEGABYTE = 1024 * 1024

/** What people call a case: its own id, or else its place in the suite. */
export const caseLabel = (item: Case, index: number) => item.id ?? String(index + 1)
