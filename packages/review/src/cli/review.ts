import { redact } from '@stockpilot/hooks'
import { defaultStack, type StackJson } from '@stockpilot/hooks/stack'
import { toCsv } from '../export/csv.js'
import { toHtml } from '../export/html.js'
import { toJunit } from '../export/junit.js'
import { toJson, toReport } from '../export/report.js'
import { runSuite } from '../run/run-suite.js'
import type { Column } from '../run/totals.js'
import { describeProblem, type Problem } from '../suite/problems.js'
import type { Suite } from '../suite/suite.js'
import { filesIn, UsageError } from './files.js'
import { readOptions, USAGE } from './options.js'
import { oneLine, summarize } from './summary.js'

interface Output {
  write(text: string): unknown
  isTTY?: boolean
}

export interface Terminal {
  /** What relative paths start from. */
  folder: string
  stdout: Output
  stderr: Output
}

const CLEAR_LINE = '\r\x1b[K'

async function runColumns(suite: Suite, stacks: { name: string; stack: StackJson }[], stderr: Output) {
  const columns: Column[] = []
  const total = suite.cases.length * stacks.length
  const show = (text: string) => stderr.isTTY && stderr.write(CLEAR_LINE + text)
  for (const { name, stack } of stacks) {
    const before = suite.cases.length * columns.length
    const onProgress = (done: number) => show(`Running ${before + done} of ${total}…`)
    columns.push({ name, stack, results: await runSuite(suite.cases, stack, { onProgress }) })
  }
  show('')
  return columns
}

async function run(words: string[], { folder, stdout, stderr }: Terminal): Promise<number> {
  const options = readOptions(words, folder)
  if (!options) {
    stdout.write(`${USAGE}\n`)
    return 0
  }
  const files = filesIn(folder)
  const { suite, problems, notices } = await files.suite(options.suite)
  const tell = (problem: Problem) => {
    const sentence = describeProblem({ ...problem, value: problem.value && redact(problem.value) })
    stderr.write(`${oneLine(`${options.suite}: ${sentence}`)}\n`)
  }
  for (const problem of [...notices, ...problems]) tell(problem)
  if (problems.length) {
    throw new UsageError(
      `Nothing was run: ${problems.length} of ${problems.length + suite.cases.length} rows need mending.`,
    )
  }

  const stacks = options.stacks.length ? [] : [{ name: 'default stack', stack: defaultStack }]
  for (const path of options.stacks) stacks.push({ name: path, stack: await files.stack(path) })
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
