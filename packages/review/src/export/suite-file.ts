import type { Language } from '@stockpilot/hooks'
import { limits, type Suite } from '../suite/suite.js'
import { wording } from '../wording.js'

/** The suite as typed, verdicts and rules included. Nothing in it is redacted. */
export const suiteToJson = (suite: Suite): string => `${JSON.stringify(suite, null, 2)}\n`

const COLUMN_WIDTHS = [8, 60, 60, 24, 24, 12, 40]

/**
 * The suite's cases as an Excel workbook that `readSuite` reads again. Every cell is text, as typed. It leaves out
 * verdicts, and each case's `history`, `steps` and `recorded`.
 */
export async function suiteToWorkbook(suite: Suite, language: Language = 'en'): Promise<ArrayBuffer> {
  const { utils, write } = await import('@e965/xlsx')
  const t = wording[language]
  // Each source has a column of its own, and one too long for a cell goes on in the next.
  const cell = new RegExp(`.{1,${limits.textCharacters >> 1}}`, 'gsu')
  const sources = suite.cases.map((item) =>
    (item.sources ?? []).flatMap((text) =>
      text.length > limits.textCharacters ? (text.match(cell) ?? []) : text,
    ),
  )
  const sourceHeadings = Array(Math.max(0, ...sources.map(({ length }) => length))).fill(t.sources)
  const rows = suite.cases.map(({ id, query, reply, expect = [], tags = [], role, note }, index) => {
    const expected = t.list(expect.map((outcome) => t.expect[outcome]))
    return [id, query, reply, expected, tags.join(', '), role, note, ...(sources[index] ?? [])]
  })
  const sheet = utils.aoa_to_sheet([
    [t.case, t.question, t.reply, t.expects, t.tags, t.role, t.note, ...sourceHeadings],
    ...rows,
  ])
  sheet['!cols'] = COLUMN_WIDTHS.map((wch) => ({ wch }))
  return write(utils.book_new(sheet, t.cases), {
    type: 'array',
    bookType: 'xlsx',
    bookSST: true,
    compression: true,
  })
}
