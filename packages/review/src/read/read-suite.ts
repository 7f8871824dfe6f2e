import { SuiteError } from '../suite/problems.js'
import { limits, MEGABYTE } from '../suite/suite.js'
import { looksLikeRecords, readRecords } from './audit-records.js'
import { readJson } from './json.js'
import { encodings, type Reading, type ReadOptions, startReading } from './reading.js'
import { readSheets } from './sheets.js'
import { findHeader, guessHeader, readTable, textOfRow } from './table.js'

const JSON_FILE = /\.(jsonl?|ndjson|log)$/i

/** Refuses a file by its size, before it is read. */
export function checkFileSize(bytes: number, fileName = ''): void {
  const megabytes = JSON_FILE.test(fileName) ? limits.jsonMegabytes : limits.fileMegabytes
  if (bytes > megabytes * MEGABYTE) throw new SuiteError({ code: 'too-large', value: String(megabytes) })
}

function finish(reading: Reading): Reading {
  if (!reading.suite.cases.length && !reading.problems.length) throw new SuiteError({ code: 'no-cases' })
  return reading
}

/** Text copied from a chat or a README comes with its code fence. The line ends stay, and so the row numbers. */
const unfenced = (text: string) => (text.startsWith('```') ? text.replace(/^```\w*$/gm, '') : text)

async function readText(source: string, name: string, origin: 'json' | 'file' | 'pasted'): Promise<Reading> {
  const text = unfenced(source)
  if (looksLikeRecords(text)) return readRecords(text, name)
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

async function readTextFile(bytes: Uint8Array, fileName: string, name: string, options: ReadOptions) {
  const { text, encoding } = (await import('./decode.js')).decode(bytes, options.encoding)
  // The same bytes can be valid in several encodings (茅台 in GBK is ę́ in UTF-8), so a person has to look.
  // Only Unicode that holds Chinese is beyond doubt.
  const isCertain = !options.encoding && encoding.startsWith('utf') && /\p{Script=Han}/u.test(text)
  const sample = isCertain ? undefined : /[^\p{ASCII}][^\r\n]{0,40}/u.exec(text)?.[0]
  const detail = encodings[encoding]
  const reading = await readText(text, name, /\.json$/i.test(fileName) ? 'json' : 'file').catch((error) => {
    const mayBeGarbled = sample && error instanceof SuiteError && error.problem.code === 'no-header'
    throw mayBeGarbled ? new SuiteError({ ...error.problem, code: 'garbled-header', detail }) : error
  })
  if (!sample) return reading
  reading.notices.unshift({ code: 'read-as', value: sample, detail })
  return { ...reading, encoding }
}

const startsWith = (bytes: Uint8Array, ...signature: number[]) =>
  signature.every((byte, index) => bytes[index] === byte)

/**
 * Reads a suite from JSON, an Excel workbook, CSV, TSV, or `audit` records in JSON Lines.
 * Bad rows come back in `problems`; a file that cannot be used at all throws a `SuiteError`.
 *
 * @example
 * const { suite, problems } = await readSuite(new Uint8Array(await file.arrayBuffer()), file.name)
 */
export async function readSuite(
  bytes: Uint8Array,
  fileName: string,
  options: ReadOptions = {},
): Promise<Reading> {
  checkFileSize(bytes.length, fileName)
  if (!bytes.length) throw new SuiteError({ code: 'no-cases' })
  const name = fileName.replace(/(\.suite)?\.\w+$/, '')
  const zipped = startsWith(bytes, 0x50, 0x4b, 0x03, 0x04)
  // The second signature is that of an old .xls file, and of any workbook with a password.
  if (!zipped && !startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0))
    return finish(await readTextFile(bytes, fileName, name, options))
  const sheets = (await import('./workbook.js')).sheetsOf(bytes, { zipped })
  return finish(readSheets(sheets, name, options.sheets))
}

/** Reads rows copied from a spreadsheet. Questions alone, or beside their expectations, need no header. */
export async function readPasted(text: string, name: string): Promise<Reading> {
  checkFileSize(text.length)
  return finish(await readText(text, name, 'pasted'))
}
