import { type Case, caseLabel, caseSchema, SUITE_VERSION, type Suite } from '@stockpilot/review'
import * as v from 'valibot'

const keptCase = v.object({
  ...caseSchema.entries,
  /** Tells a case from the others through edits, and never leaves the browser. */
  key: v.string(),
  /** Changes whenever an edit may change the case's results. */
  revision: v.optional(v.string()),
})

export const keptSuiteSchema = v.object({
  version: v.literal(SUITE_VERSION),
  name: v.string(),
  description: v.optional(v.string()),
  /** Changes whenever there is a case to run. A verdict, a tag or an expectation does not change it. */
  revision: v.string(),
  /** The highest number that a case has had, so that a deleted case's number is not given again. */
  lastNumber: v.optional(v.number()),
  cases: v.array(keptCase),
})

export type KeptCase = v.InferOutput<typeof keptCase>
export type KeptSuite = v.InferOutput<typeof keptSuiteSchema>

export const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join('-')

export const withKeys = (cases: readonly Case[], prefix = newKey()): KeptCase[] =>
  cases.map((item, index) => ({ ...item, key: `${prefix}/${index}`, revision: prefix }))

export const toKept = ({ stacks: _, ...suite }: Suite, id: string): KeptSuite => ({
  ...suite,
  revision: id,
  cases: withKeys(suite.cases, id),
})

/** The suite as its file holds it. */
export const toSuite = ({ revision: _, lastNumber: __, cases, ...suite }: KeptSuite): Suite => ({
  ...suite,
  cases: cases.map(({ key: _, revision: __, ...item }) => item),
})

/** A case without an id is called by its place, so its number is written down before places change. */
export const numbered = (cases: readonly KeptCase[]): KeptCase[] =>
  cases.map((item, index) => ({ ...item, id: caseLabel(item, index) }))

export const lastNumberOf = ({ cases, lastNumber = 0 }: KeptSuite): number =>
  cases.reduce(
    (last, { id = '' }) => (/^\d{1,5}$/.test(id) ? Math.max(last, Number(id)) : last),
    Math.max(lastNumber, cases.length),
  )
