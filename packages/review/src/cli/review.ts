import { redact } from '@stockpilot/hooks'
import { toCsv } from '../export/csv.js'
import { toHtml } from '../export/html.js'
import { toJunit } from '../export/junit.js'
import { toJson, toReport } from '../export/report.js'
import type { Reading } from '../read/reading.js'
import { describeProblem } from '../suite/problems.js'
import { type NamedStack, runColumns, stacksFor } from './columns.js'
import { filesIn, UsageError } from './files.js'
import { fill } from './fill.js'
import { readOptions, USAGE } from './options.js'
import { oneLine, summarize } from './summary.js'
import type { Output, Terminal } from './terminal.js'

/** Tells what was not read, and throws if a run of the rest could pass for a run of the whole. */
function checkReading(
  { suite, problems, notices, sheets = [] }: Reading,
  path: string,
  stderr: Output,
): void {
  const tell = (sentence: string) => stderr.write(`${oneLine(`${path}: ${sentence}`)}\n`)
  for (const problem of [...notices, ...problems])
    tell(describeProblem({ ...problem, value: problem.value && redact(problem.value) }))
  const read = sheets.filter(({ isRead }) => isRead)
  if (read.length > 1)
    tell(`Read the sheets ${read.map(({ name, cases }) => `"${name}" (${cases})`).join(', ')}.`)
  if (problems.length) {
    throw new UsageError(
      `Nothing was run: ${problems.length} of ${problems.length + suite.cases.length} rows need mending.`,
    )
  }
}

/** A suite that expects nothing always passes, which must not be thanks to a misnamed column. */
function checkExpectsSomething({ suite, notices }: Reading): void {
  if (notices.some(({ code }) => code === 'ignored-columns') && !suite.cases.some((item) => item.expect)) {
    throw new UsageError(
      'Nothing was run: no case expects anything, so nothing would be checked. Head the column of outcomes "Expected", or remove the columns that were not read.',
    )
  }
}

async function run(words: string[], terminal: Terminal): Promise<number> {
  const { folder, stdout, stderr } = terminal
  const options = readOptions(words, folder)
  if (!options) {
    stdout.write(`${USAGE}\n`)
    return 0
  }
  const files = filesIn(folder)
  const reading = await files.suite(options.suite, options.reading)
  checkReading(reading, options.suite, stderr)
  if (!options.fill) checkExpectsSomething(reading)
  const { suite } = reading

  const named: NamedStack[] = []
  for (const path of options.stacks) named.push({ name: path, stack: await files.stack(path) })
  const stacks = stacksFor(suite, named)
  if (options.fill) await fill(suite, (stacks.at(-1) as NamedStack).stack, options.fill, terminal)
  const report = toReport({ suite, columns: await runColumns(suite, stacks, stderr) })

  stdout.write(options.json ? toJson(report) : summarize(report))
  if (options.junit !== undefined) await files.write(options.junit, toJunit(report))
  if (options.html !== undefined)
    await files.write(options.html, toHtml(report, new Date(), options.language))
  if (options.csv !== undefined) await files.write(options.csv, await toCsv(report, options.language))
  return report.ok ? 0 : 1
}

/** Runs the command, and gives its exit code. */
export async function review(words: string[], terminal: Terminal): Promise<number> {
  try {
    return await run(words, terminal)
  } catch (error) {
    const message =
      error instanceof UsageError ? oneLine(error.message) : ((error as Error).stack ?? String(error))
    terminal.stderr.write(`${redact(message)}\n`)
    return 2
  }
}
