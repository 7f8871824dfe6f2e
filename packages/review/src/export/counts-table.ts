import type { Language } from '@stockpilot/hooks'
import type { Counts } from '../run/totals.js'
import { wording } from '../wording.js'
import { markup } from './markup.js'

/** A table of the report with a row for each stack, tag or rule. */
export function countsTable(heading: string, rows: [string, Counts][], language: Language) {
  const t = wording[language]
  const headings = { cases: t.cases, ...t.status, ...t.change }
  const keys = Object.keys(headings) as (keyof typeof headings)[]
  const cell = (counts: Counts, key: keyof Counts) =>
    markup`<td>${counts[key] ? markup`<b class="${key}">${counts[key]}</b>` : 0}</td>`
  const body = rows.map(
    ([name, counts]) =>
      markup`<tr><th scope="row">${name}</th>${keys.map((key) => cell(counts, key))}</tr>\n`,
  )
  return markup`<table class="counts"><thead><tr><th>${heading}</th>${keys.map((key) => markup`<th>${headings[key]}</th>`)}</tr></thead><tbody>${body}</tbody></table>`
}
