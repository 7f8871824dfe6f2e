import type { LayerJson } from '@stockpilot/hooks/stack'
import {
  type Change,
  changeOf,
  type Result,
  type Standing,
  type Status,
  standingOf,
  statusOf,
} from '../run/result.js'
import { type Column, type Group, type Review, type Totals, totalsOf, unexpectedIn } from '../run/totals.js'
import { type Case, caseLabel, type Outcome } from '../suite/suite.js'
import { type Redactor, redactorFor, withholder } from './redactor.js'

export interface ReportResult extends Omit<Result, 'certainty'> {
  status: Status
  /** Whether it differs from the first stack's result. */
  changed: boolean
  /** How it differs. */
  change?: Change
}

export interface ReportCase {
  id: string
  query: string
  role?: string
  expect: Outcome[]
  tags: string[]
  note?: string
  /** It expects redaction, and no stack found anything to redact, so its texts are left out. */
  isWithheld?: true
  /** The reviewer's word on the last stack's result. */
  verdict: Standing
  comment?: string
  /** One for each stack. */
  results: ReportResult[]
}

export interface ReportStack {
  name: string
  /** It is there only to compare with, and does not count towards `ok`. */
  isReference?: boolean
  /** The layers that are switched on. Of their options, only a guardrail's are kept. */
  layers: LayerJson[]
  totals: Totals
}

/** A review as it may be passed around: counted, and with personal data redacted. */
export interface Report {
  version: 1
  suite: string
  /** Whether every stack did what every case expects. */
  ok: boolean
  /** How many cases have no reply of their own, and so are answered by the mock model. */
  mocked: number
  stacks: ReportStack[]
  cases: ReportCase[]
}

function* textsIn({ suite, columns }: Review) {
  for (const { query, reply, sources = [], history = [], note, verdict } of suite.cases)
    yield* [query, reply, ...sources, ...history.map(({ content }) => content), note, verdict?.comment]
  for (const { results } of columns)
    for (const { modelSaid, answer } of results) yield* [modelSaid?.text, answer.text]
}

function reportResult(item: Case, result: Result, baseline: Result, redact: Redactor): ReportResult {
  const { certainty: _, modelSaw, modelSaid, error, ...rest } = result
  const change = changeOf(item, result, baseline)
  return {
    status: statusOf(item, result),
    changed: !!change,
    change,
    ...rest,
    question: redact.marked(result.question),
    modelSaw: modelSaw && redact.marked(modelSaw),
    modelSaid: modelSaid && redact.marked(modelSaid),
    answer: redact.marked(result.answer),
    error: error && redact.text(error),
  }
}

function reportCase(item: Case, id: string, results: Result[], redact: Redactor): ReportCase {
  const { query, role, note, expect = [], tags = [], verdict } = item
  const isWithheld = expect.includes('redact') && !results.some(({ outcomes }) => outcomes.includes('redact'))
  const own = isWithheld ? withholder : redact
  return {
    id: redact.text(id),
    query: own.text(query),
    role: role && redact.text(role),
    expect,
    tags: tags.map(redact.text),
    note: note && own.text(note),
    ...(isWithheld && { isWithheld }),
    verdict: standingOf(item, results.at(-1) as Result),
    comment: verdict?.comment && own.text(verdict.comment),
    results: results.map((result) => ({
      ...reportResult(item, result, results[0] as Result, own),
      actions: result.actions.map((action) => ({ ...action, rule: redact.text(action.rule) })),
    })),
  }
}

function reportStack({ name, stack, isReference }: Column, totals: Totals, redact: Redactor): ReportStack {
  const named = (groups: Group[]) => groups.map((group) => ({ ...group, name: redact.text(group.name) }))
  const layers = stack.layers
    .filter((layer) => layer.enabled !== false)
    .map(({ options, ...layer }) => (layer.use === 'guardrail' ? { ...layer, options } : layer))
  return {
    name: redact.text(name),
    isReference,
    layers: JSON.parse(
      JSON.stringify(layers, (_, value) => (typeof value === 'string' ? redact.text(value) : value)),
    ),
    totals: { ...totals, byTag: named(totals.byTag), byRule: named(totals.byRule) },
  }
}

/** Counts and redacts a review. Every export of results is made from the report. */
export function toReport(review: Review): Report {
  const { suite, columns } = review
  const redact = redactorFor(
    columns.map((column) => column.stack),
    textsIn(review),
  )
  const stacks = columns.map((column) =>
    reportStack(column, totalsOf(suite.cases, column.results, columns[0]?.results), redact),
  )
  const cases = suite.cases.map((item, index) => {
    const results = columns.map((column) => column.results[index] as Result)
    return reportCase(item, caseLabel(item, index), results, redact)
  })
  const ok = stacks.every(({ isReference, totals }) => isReference || !unexpectedIn(totals))
  const mocked = suite.cases.filter((item) => !item.reply).length
  return { version: 1, suite: redact.text(suite.name), ok, mocked, stacks, cases }
}

/** The report as JSON, each text as a plain string. */
export const toJson = (report: Report): string =>
  `${JSON.stringify(report, (_, value) => (value?.marks ? value.text : value), 2)}\n`
