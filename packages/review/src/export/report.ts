import type { LayerJson } from '@stockpilot/hooks/stack'
import {
  differ,
  isUnexpected,
  type Result,
  type Standing,
  type Status,
  standingOf,
  statusOf,
} from '../run/result.js'
import { type Group, type Review, type Totals, totalsOf } from '../run/totals.js'
import { type Case, caseLabel, type Outcome } from '../suite/suite.js'
import { type Redactor, redactorsFor } from './redactor.js'

export interface ReportResult extends Result {
  status: Status
  /** Whether it differs from the first stack's result. */
  changed: boolean
}

export interface ReportCase {
  id: string
  query: string
  role?: string
  expect: Outcome[]
  tags: string[]
  note?: string
  /** The reviewer's word on the last stack's result. */
  verdict: Standing
  comment?: string
  /** One for each stack. */
  results: ReportResult[]
}

export interface ReportStack {
  name: string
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
  stacks: ReportStack[]
  cases: ReportCase[]
}

const textsOf = (result: Result) =>
  [result.modelSaw, result.modelSaid, result.answer].map((part) => part?.text)

function reportResult(item: Case, result: Result, baseline: Result, redact: Redactor): ReportResult {
  return {
    status: statusOf(item, result),
    changed: differ(result, baseline),
    outcomes: result.outcomes,
    actions: result.actions.map((action) => ({ ...action, rule: redact.text(action.rule) })),
    question: redact.marked(result.question),
    modelSaw: result.modelSaw && redact.marked(result.modelSaw),
    modelSaid: result.modelSaid && redact.marked(result.modelSaid),
    answer: redact.marked(result.answer),
    error: result.error && redact.text(result.error),
  }
}

function reportCase(item: Case, id: string, results: Result[], redact: Redactor): ReportCase {
  const { query, role, note, expect = [], tags = [], verdict } = item
  return {
    id: redact.text(id),
    query: redact.text(query),
    role: role && redact.text(role),
    expect,
    tags: tags.map(redact.text),
    note: note && redact.text(note),
    verdict: standingOf(item, results.at(-1) as Result),
    comment: verdict?.comment && redact.text(verdict.comment),
    results: results.map((result) => reportResult(item, result, results[0] as Result, redact)),
  }
}

/** Counts and redacts a review. Every export of results is made from the report. */
export function toReport({ suite, columns }: Review): Report {
  const redactorFor = redactorsFor(columns.map((column) => column.stack))
  const plain = redactorFor([]).text
  const named = (groups: Group[]) => groups.map((group) => ({ ...group, name: plain(group.name) }))
  const stacks = columns.map(({ name, stack, results }) => {
    const totals = totalsOf(suite.cases, results, columns[0]?.results)
    const layers = stack.layers
      .filter((layer) => layer.enabled !== false)
      .map(({ options, ...layer }) => (layer.use === 'guardrail' ? { ...layer, options } : layer))
    return {
      name: plain(name),
      layers: JSON.parse(
        JSON.stringify(layers, (_, value) => (typeof value === 'string' ? plain(value) : value)),
      ),
      totals: { ...totals, byTag: named(totals.byTag), byRule: named(totals.byRule) },
    }
  })
  const cases = suite.cases.map((item, index) => {
    const results = columns.map((column) => column.results[index] as Result)
    const redact = redactorFor([item.query, item.reply, ...results.flatMap(textsOf)])
    return reportCase(item, caseLabel(item, index), results, redact)
  })
  const ok = !cases.some((item) => item.results.some((result) => isUnexpected(result.status)))
  return { version: 1, suite: plain(suite.name), ok, stacks, cases }
}

/** The report as JSON, each text as a plain string. */
export const toJson = (report: Report): string =>
  `${JSON.stringify(report, (_, value) => (value?.marks ? value.text : value), 2)}\n`
