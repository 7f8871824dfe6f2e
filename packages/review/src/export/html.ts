import type { Language } from '@stockpilot/hooks'
import { isUnexpected, type MarkedText, segmentsOf } from '../run/result.js'
import type { Counts } from '../run/totals.js'
import { describeActions, ruleName, wording } from '../wording.js'
import { style } from './html-style.js'
import { markup } from './markup.js'
import type { Report, ReportCase, ReportResult, ReportStack } from './report.js'
import { settingsOf } from './settings.js'

const words = {
  en: {
    title: 'Guardrail review',
    about: 'Answers come from a mock model or from the suite’s own replies. Personal data is redacted.',
    totals: 'Totals',
    attention: 'Unexpected, changed or rejected',
    rest: 'The other cases',
    settings: 'What was reviewed',
    signatures: ['Reviewed by', 'Decision', 'Date'],
  },
  zh: {
    title: '防护评审报告',
    about: '回答来自模拟模型或用例自带的回复。个人信息已脱敏。',
    totals: '汇总',
    attention: '不符合预期、有变化或被驳回的用例',
    rest: '其余用例',
    settings: '评审的配置',
    signatures: ['评审人', '结论', '日期'],
  },
}

const marked = (text: MarkedText) =>
  segmentsOf(text).map(({ text, kind }) => (kind ? markup`<mark class="${kind}">${text}</mark>` : text))

const labelled = (label: string, text: MarkedText | undefined) =>
  !!text?.text && markup`<p><small>${label}</small> ${marked(text)}</p>`

function countsTable(heading: string, rows: [string, Counts][], language: Language) {
  const t = wording[language]
  const headings = { cases: t.cases, ...t.status, changed: t.changed }
  const keys = Object.keys(headings) as (keyof typeof headings)[]
  const body = rows.map(
    ([name, counts]) =>
      markup`<tr><th scope="row">${name}</th>${keys.map((key) => markup`<td>${counts[key] ? markup`<b class="${key}">${counts[key]}</b>` : 0}</td>`)}</tr>\n`,
  )
  return markup`<table class="counts"><thead><tr><th>${heading}</th>${keys.map((key) => markup`<th>${headings[key]}</th>`)}</tr></thead><tbody>${body}</tbody></table>`
}

function resultCell(result: ReportResult, language: Language) {
  const t = wording[language]
  const outcomes = t.list(result.outcomes.map((outcome) => t.did[outcome]))
  return markup`<td><p><b class="${result.status}">${t.status[result.status]}</b> ${result.changed && markup`<b class="changed">${t.changed}</b> `}${outcomes}${result.error}</p>${[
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

const needsAttention = (item: ReportCase) =>
  item.verdict === 'rejected' || item.results.some((result) => result.changed || isUnexpected(result.status))

/** The results as one HTML page for sign-off. It has no script, and loads nothing. */
export function toHtml(report: Report, date: Date, language: Language = 'en'): string {
  const t = { ...wording[language], ...words[language] }
  const { stacks, cases } = report
  const { name, totals } = stacks.at(-1) as ReportStack
  const verdicts = Object.entries(t.standing).map(([standing, label]) => {
    const { length } = cases.filter((item) => item.verdict === standing)
    return length > 0 && markup`<b class="${standing}">${label} ${length}</b> `
  })
  const locale = language === 'zh' ? 'zh-CN' : 'en'
  return markup`<!doctype html>
<html lang="${locale}"><head><meta charset="utf-8"><meta name="viewport" content="width=960">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${t.title}: ${report.suite}</title><style>${style}</style></head><body><main>
<p class="muted">${t.title} · ${date.toLocaleString(locale, { dateStyle: 'long', timeStyle: 'long' })}</p>
<h1>${report.suite}</h1><p class="muted">${t.about}</p>
<h2>${t.totals}</h2>
${countsTable(
  t.stack,
  stacks.map((stack) => [stack.name, stack.totals]),
  language,
)}
<p class="verdicts">${verdicts}</p>
${casesSection(t.attention, cases.filter(needsAttention), stacks, language)}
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
${casesSection(
  t.rest,
  cases.filter((item) => !needsAttention(item)),
  stacks,
  language,
)}
<h2>${t.settings}</h2>${stacks.map((stack) => settings(stack, language))}
<div class="sign">${t.signatures.map((label) => markup`<p class="muted">${label}</p>`)}</div>
</main></body></html>
`.source
}
