import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import type { Language } from '@stockpilot/hooks'
import { UsageError } from './files.js'

export const USAGE = `Usage: stockpilot-review <suite> [options]

Runs a suite (.json, .xlsx, .csv or .tsv) through a stack of middleware, with a mock model.

  --stack <file>     A stack as JSON. Repeat it to compare stacks: the first is the baseline.
                     Default: logging, rateLimit, guardrail, pii, budget, trace.
  --json             Print the results as JSON, and nothing else.
  --junit <file>     Write the results as JUnit XML.
  --html <file>      Write a report for sign-off.
  --csv <file>       Write the results for Excel.
  --language <code>  en or zh, for --html and --csv. Default: en.
  -h, --help         Show this text.

Exit code: 0 when all is as expected, 1 when not, 2 for a file or an argument that cannot be used.`

const options = {
  stack: { type: 'string', multiple: true },
  json: { type: 'boolean' },
  junit: { type: 'string' },
  html: { type: 'string' },
  csv: { type: 'string' },
  language: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const

function parse(words: string[]) {
  try {
    // pnpm hands on the `--` that npm needs.
    return parseArgs({ args: words[0] === '--' ? words.slice(1) : words, options, allowPositionals: true })
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split('. ')[0]}. See --help.`)
  }
}

/** The command's options, or nothing if it asks for help. */
export function readOptions(words: string[], folder: string) {
  const { values, positionals } = parse(words)
  const { help, stack: stacks = [], language = 'en', ...outputs } = values
  const [suite, second] = positionals
  if (help) return undefined
  if (!suite) throw new UsageError(`Name a suite. See --help.`)
  if (second)
    throw new UsageError(`Name one suite; "${second}" is a second. Each stack needs its own --stack.`)
  if (language !== 'en' && language !== 'zh') throw new UsageError('--language is en or zh.')
  const taken = [suite, ...stacks].map((path) => resolve(folder, path))
  for (const path of [outputs.junit, outputs.html, outputs.csv]) {
    if (path === undefined) continue
    if (taken.includes(resolve(folder, path))) {
      throw new UsageError(`${path}: The command already uses this file. Choose another name for the output.`)
    }
    taken.push(resolve(folder, path))
  }
  return { suite, stacks, language: language as Language, ...outputs }
}
