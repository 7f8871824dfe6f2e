import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import type { Language } from '@stockpilot/hooks'
import { type Encoding, encodings } from '../read/reading.js'
import { UsageError } from './files.js'

export const KEY_VARIABLE = 'STOCKPILOT_API_KEY'
const MAX_CONCURRENCY = 32

export const USAGE = `Usage: stockpilot-review <suite> [options]

Runs a suite (.json, .xlsx, .csv, .tsv) or audit records (.jsonl) through a stack of middleware.
A case without a reply is answered by a mock model.

  --stack <file>     A stack as JSON. Repeat it to compare stacks: the first is the baseline.
                     Default: the rules saved in the suite, or else the six standard layers.
  --json             Print the results as JSON, and nothing else.
  --junit <file>     Write the results as JUnit XML.
  --html <file>      Write a report for sign-off.
  --csv <file>       Write the results for Excel.
  --language <code>  en or zh, for --html and --csv. Default: en.
  --encoding <name>  For a text file: ${Object.keys(encodings).join(', ')}. Default: detected.
  --sheet <name>     A sheet to read. Repeat it for several. Default: all that hold cases.
  -h, --help         Show this text.

To fill the missing replies from a real model first, with the key in ${KEY_VARIABLE}:

  --fill <file>      Write the suite with its new replies here, as JSON.
  --base-url <url>   An OpenAI-compatible endpoint, such as https://api.deepseek.com/v1.
  --model <id>       The model to ask.
  --system <text>    Its system prompt. Default: none.
  --concurrency <n>  How many calls to make at once. Default: 4.
  --yes              Do not ask before sending.

Exit code: 0 when all is as expected, 1 when not, 2 for a file, an argument or an endpoint that cannot be used.`

const options = {
  stack: { type: 'string', multiple: true },
  json: { type: 'boolean' },
  junit: { type: 'string' },
  html: { type: 'string' },
  csv: { type: 'string' },
  language: { type: 'string' },
  encoding: { type: 'string' },
  sheet: { type: 'string', multiple: true },
  fill: { type: 'string' },
  'base-url': { type: 'string' },
  model: { type: 'string' },
  system: { type: 'string' },
  concurrency: { type: 'string' },
  yes: { type: 'boolean' },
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

type Values = ReturnType<typeof parse>['values']

function fillOf({ fill: output, 'base-url': baseURL, model: modelId, system, yes, ...values }: Values) {
  if (!(output || baseURL || modelId)) return undefined
  if (!output || !baseURL || !modelId) throw new UsageError('--fill, --base-url and --model go together.')
  if (!/\.json$/i.test(output)) throw new UsageError('--fill names a .json file.')
  if (!/^https?:/.test(baseURL) || !URL.canParse(baseURL))
    throw new UsageError('--base-url is an address that starts with https:// or http://.')
  const concurrency = Number(values.concurrency ?? 4)
  if (!Number.isInteger(concurrency) || concurrency < 1 || concurrency > MAX_CONCURRENCY)
    throw new UsageError(`--concurrency is a whole number from 1 to ${MAX_CONCURRENCY}.`)
  return { output, baseURL, modelId, system, concurrency, yes }
}

export type Fill = NonNullable<ReturnType<typeof fillOf>>

function encodingOf({ encoding }: Values): Encoding | undefined {
  const name = encoding?.toLowerCase()
  if (name === undefined || Object.hasOwn(encodings, name)) return name as Encoding | undefined
  throw new UsageError(`--encoding is one of ${Object.keys(encodings).join(', ')}.`)
}

/** No output may take the place of an input or of another output. */
function checkOutputs(inputs: string[], outputs: (string | undefined)[], folder: string): void {
  const taken = inputs.map((path) => resolve(folder, path))
  for (const path of outputs) {
    if (path === undefined) continue
    if (taken.includes(resolve(folder, path))) {
      throw new UsageError(`${path}: The command already uses this file. Choose another name for the output.`)
    }
    taken.push(resolve(folder, path))
  }
}

/** The command's options, or nothing if it asks for help. */
export function readOptions(words: string[], folder: string) {
  const { values, positionals } = parse(words)
  const { help, stack: stacks = [], language = 'en', json, junit, html, csv } = values
  const [suite, second] = positionals
  if (help) return undefined
  if (!suite) throw new UsageError('Name a suite. See --help.')
  if (second)
    throw new UsageError(`Name one suite; "${second}" is a second. Each stack needs its own --stack.`)
  if (language !== 'en' && language !== 'zh') throw new UsageError('--language is en or zh.')
  const fill = fillOf(values)
  // A filled suite may replace the one that it was read from: that is how an interrupted fill goes on.
  const fillsInPlace = fill && resolve(folder, fill.output) === resolve(folder, suite)
  checkOutputs([suite, ...stacks], [junit, html, csv, fillsInPlace ? undefined : fill?.output], folder)
  if (fill && !fillsInPlace && existsSync(resolve(folder, fill.output))) {
    throw new UsageError(
      `${fill.output}: The file exists, and may hold replies that were paid for. To go on filling it, name it as the suite. To start again, delete it.`,
    )
  }
  const reading = { encoding: encodingOf(values), sheets: values.sheet }
  return { suite, stacks, language: language as Language, reading, fill, json, junit, html, csv }
}
