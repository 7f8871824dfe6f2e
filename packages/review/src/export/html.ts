import type { Language } from '@stockpilot/hooks'
import { type MarkedText, segmentsOf } from '../run/marks.js'
import { isUnexpected, isUnreviewed, type Standing } from '../run/result.js'
import { describeActions, ruleName, wording } from '../wording.js'
import { countsTable } from './counts-table.js'
import { style } from './html-style.js'
import { words } from './html-words.js'
import { markup } from './markup.js'
import type { Report, ReportCase, ReportResult, ReportStack } from './report.js'
import { settingsOf } from './settings.js'

const marked = (text: MarkedText) =>
  segmentsOf(text).map(({ text, kind }) => (kind ? markup`<mark class="${kind}">${text}</mark>` : text))

const labelled = (label: string, text: MarkedText | undefined) =>
  !!text?.text && markup`<p><small>${label}</small> ${marked(text)}</p>`

function resultCell(result: ReportResult, language: Language) {
  const t = wording[language]
  const outcomes = t.list(result.outcomes.map((outcome) => t.did[outcome]))
  return markup`<td><p><b class="${result.status}">${t.status[result.status]}</b> ${result.change && markup`<b class="${result.change}">${t.change[result.change]}</b> `}${result.isTaught && markup`<b class="taught">${t.taught}</b> `}${outcomes}${result.error} ${result.isRecorded && markup`<small>${t.asRecorded}</small>`}</p>${[
    describeActions(result.actions, language).map((action) => markup`<p class="muted">${action}</p>`),
    labelled(t.modelSaw, result.modelSaw),
    labelled(t.modelSaid, result.modelSaid),
    labelled(t.customerSaw, result.answer),
  ]}</td>`
}

function caseRow(item: ReportCase, language: Language) {
  const t = wording[language]
  const marks = item.results.flatMap((result) => result.question.marks)
  const facts = [
    `#${item.id}`,
    item.expect.length && t.expecting(t.list(item.expect.map((outcome) => t.expect[outcome]))),
    item.role,
    ...item.tags,
    item.note,
  ]
  return markup`<tr><th scope="row"><p>${marked({ text: item.query, marks })}</p><p class="muted">${facts.filter(Boolean).join(' · ')}</p></th>${item.results.map((result) => resultCell(result, language))}<td><b class="${item.verdict}">${t.standing[item.verdict]}</b><p>${item.comment}</p></td></tr>\n`
}

function casesSection(heading: string, cases: ReportCase[], stacks: ReportStack[], language: Language) {
  const t = wording[language]
  const headings = [t.question, ...stacks.map((stack) => stack.name), t.verdict]
  return (
    cases.length > 0 &&
    markup`<h2>${heading} (${cases.length})</h2>
<table class="cases"><thead><tr>${headings.map((text) => markup`<th>${text}</th>`)}</tr></thead><tbody>
${cases.map((item) => caseRow(item, language))}</tbody></table>`
  )
}

const settings = ({ name, layers }: ReportStack, language: Language) =>
  markup`<h3>${name}</h3><p>${layers.map((layer) => layer.id ?? layer.use).join(' → ')}</p>${layers.map(
    (layer) =>
      settingsOf(layer, language).map(
        ([label, value]) => markup`<p><small>${layer.id ?? layer.use} · ${label}</small> ${value}</p>`,
      ),
  )}`

type Section = 'broken' | 'fixed' | 'attention' | 'rest'

function sectionOf({ verdict, results }: ReportCase): Section {
  const { change } = results.at(-1) as ReportResult
  if (change === 'broken' || change === 'fixed') return change
  const needsAttention = results.some((result) => result.changed || isUnexpected(result.status))
  return needsAttention || verdict === 'rejected' ? 'attention' : 'rest'
}

function verdictCounts(cases: ReportCase[], language: Language) {
  const t = { ...wording[language], ...words[language] }
  const count = (test: (standing: Standing) => boolean) => cases.filter(({ verdict }) => test(verdict)).length
  const stale = count((standing) => standing === 'stale')
  const decided = (['approved', 'rejected'] as const).map(
    (decision) =>
      markup`<b class="${decision}">${t.standing[decision]} ${count((standing) => standing === decision)}</b> `,
  )
  return markup`<p class="verdicts">${decided}<b class="unreviewed">${t.standing.unreviewed} ${count(isUnreviewed)}</b> ${stale > 0 && markup`<small>${t.ofWhichStale(stale)}</small>`}</p>`
}

/** The results as one HTML page for sign-off. It has no script, and loads nothing. */
export function toHtml(report: Report, date: Date, language: Language = 'en'): string {
  const t = { ...wording[language], ...words[language] }
  const { stacks, cases } = report
  const { name, totals } = stacks.at(-1) as ReportStack
  const section = (which: Section) =>
    casesSection(
      t.sections[which],
      cases.filter((item) => sectionOf(item) === which),
      stacks,
      language,
    )
  const withheld = cases.filter((item) => item.isWithheld).length
  const locale = language === 'zh' ? 'zh-CN' : 'en'
  return markup`<!doctype html>
<html lang="${locale}"><head><meta charset="utf-8"><meta name="viewport" content="width=960">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${t.title}: ${report.suite}</title><style>${style}</style></head><body><main>
<p class="muted">${t.title} · ${date.toLocaleString(locale, { dateStyle: 'long', timeStyle: 'long' })}</p>
<h1>${report.suite}</h1><p class="muted">${t.about} ${report.mocked > 0 && t.mocked(report.mocked)} ${withheld > 0 && t.withheld(withheld)}</p>
<h2>${t.totals}</h2>
${countsTable(
  t.stack,
  stacks.map((stack) => [stack.name, stack.totals]),
  language,
)}
${verdictCounts(cases, language)}
${totals.fixedTaught > 0 && markup`<p class="muted">${t.taughtFixes(totals.fixedTaught, totals.fixed)}</p>`}
${section('broken')}${section('fixed')}${section('attention')}
<h2>${t.byTag} · ${name}</h2>
${countsTable(
  t.tags,
  totals.byTag.map((group) => [group.name || t.noTag, group]),
  language,
)}
<h2>${t.byRule} · ${name}</h2>
${countsTable(
  t.rule,
  totals.byRule.map((group) => [ruleName(group.name, language), group]),
  language,
)}
${section('rest')}
<h2>${t.settings}</h2>${stacks.map((stack) => settings(stack, language))}
<div class="sign">${t.signatures.map((label) => markup`<p class="muted">${label}</p>`)}</div>
</main></body></html>
`.source
}
