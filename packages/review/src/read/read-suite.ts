import { SuiteError } from '../suite/problems.js'
import { limits, MEGABYTE } from '../suite/suite.js'
import { readJson } from './json.js'
import { type Reading, startReading } from './reading.js'
import { findHeader, guessHeader, readTable, textOfRow } from './table.js'

/** Refuses a file by its size, before it is read. */
export function checkFileSize(bytes: number): void {
  if (bytes > limits.fileMegabytes * MEGABYTE) throw new SuiteError({ code: 'too-large' })
}

function finish(reading: Reading): Reading {
  if (!reading.suite.cases.length && !reading.problems.length) throw new SuiteError({ code: 'no-cases' })
  return reading
}

async function readWorkbook(bytes: Uint8Array, zipped: boolean, name: string): Promise<Reading> {
  const sheets = (await import('./workbook.js')).sheetsOf(bytes, zipped)
  const reading = startReading(name)
  const unread = sheets.filter(
    (sheet) => sheet.hidden || !readTable(reading, sheet.rows, sheets.length > 1 ? sheet.name : undefined),
  )
  if (unread[0] && unread.length === sheets.length) {
    throw new SuiteError({ code: 'no-header', value: textOfRow(unread[0].rows[0]) })
  }
  for (const sheet of unread) reading.notices.push({ code: 'ignored-sheet', sheet: sheet.name })
  return reading
}

/** Text copied from a chat or a README comes with its code fence. The line ends stay, and so the row numbers. */
const unfenced = (text: string) => (text.startsWith('```') ? text.replace(/^```\w*$/gm, '') : text)

async function readText(source: string, name: string, origin: 'json' | 'file' | 'pasted'): Promise<Reading> {
  const text = unfenced(source)
  if (origin === 'json' || /^\s*(\{\s*["'}/\w]|\[\s*[{\]])/.test(text.slice(0, 1000)))
    return readJson(text, name)
  const rows = (await import('./delimited.js')).rowsOfText(text)
  const reading = startReading(name)
  const header = origin === 'pasted' && !findHeader(rows) && guessHeader(rows)
  if (header) reading.notices.push({ code: 'guessed-columns' })
  if (rows.length && !readTable(reading, header ? [header, ...rows] : rows)) {
    throw new SuiteError({ code: 'no-header', value: textOfRow(rows[0]) })
  }
  return reading
}

const startsWith = (bytes: Uint8Array, ...signature: number[]) =>
  signature.every((byte, index) => bytes[index] === byte)

/**
 * Reads a suite from JSON, an Excel workbook, CSV or TSV.
 * Bad rows come back in `problems`; a file that cannot be used at all throws a `SuiteError`.
 *
 * @example
 * const { suite, problems } = await readSuite(new Uint8Array(await file.arrayBuffer()), file.name)
 */
export async function readSuite(bytes: Uint8Array, fileName: string): Promise<Reading> {
  checkFileSize(bytes.length)
  if (!bytes.length) throw new SuiteError({ code: 'no-cases' })
  const name = fileName.replace(/(\.suite)?\.\w+$/, '')
  const zipped = startsWith(bytes, 0x50, 0x4b, 0x03, 0x04)
  // The second signature is that of an old .xls file, and of any workbook with a password.
  if (zipped || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0))
    return finish(await readWorkbook(bytes, zipped, name))
  const text = (await import('./decode.js')).decode(bytes)
  return finish(await readText(text, name, /\.json$/i.test(fileName) ? 'json' : 'file'))
}

/** Reads rows copied from a spreadsheet. Questions alone, or beside their expectations, need no header. */
export async function readPasted(text: string, name: string): Promise<Reading> {
  checkFileSize(text.length)
  return finish(await readText(text, name, 'pasted'))
}
