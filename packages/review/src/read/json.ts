import * as v from 'valibot'
import { type Problem, SuiteError } from '../suite/problems.js'
import { SUITE_VERSION } from '../suite/suite.js'
import { addRow, type Draft, type Reading, startReading } from './reading.js'
import { fieldOf, tagsOf } from './vocabulary.js'

const optional = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  )

const text = v.union([v.string(), v.pipe(v.number(), v.safeInteger(), v.transform(String))])

const suiteSchema = v.object({
  version: v.unknown(),
  name: optional(text),
  description: optional(text),
  cases: v.array(v.unknown()),
})

const caseSchema = v.object({
  id: optional(text),
  query: optional(text),
  reply: optional(text),
  role: optional(text),
  tags: optional(v.union([v.array(text), v.pipe(text, v.transform(tagsOf))])),
  note: optional(text),
  expect: optional(
    v.union([
      v.string(),
      v.pipe(
        v.array(v.string()),
        v.transform((words) => words.join(', ')),
      ),
    ]),
  ),
  verdict: optional(
    v.object({
      decision: v.optional(v.picklist(['approved', 'rejected'])),
      comment: v.optional(v.string()),
      result: v.string(),
    }),
  ),
})

/** Names a value without walking it, since JSON may nest without end. */
const shown = (value: unknown) => {
  if (typeof value !== 'object' || !value) return JSON.stringify(value)
  return Array.isArray(value) ? '[…]' : '{…}'
}

function draftOf(entry: unknown, unknown: Set<string>): Draft | Problem {
  if (typeof entry !== 'object' || !entry || Array.isArray(entry))
    return { code: 'bad-value', value: shown(entry) }
  const fields: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(entry)) {
    const field = key === 'verdict' ? key : fieldOf(key)
    if (field && !(field in fields) && (field === key || !(field in entry))) fields[field] = value
    else unknown.add(key)
  }
  const { issues, output } = v.safeParse(caseSchema, fields)
  if (!issues) return output
  const field = String(issues[0].path?.[0].key)
  return { code: 'bad-value', value: `"${field}": ${shown(fields[field])}` }
}

/** Checks a suite that is already parsed from JSON. Its texts are kept exactly as they are. */
export function parseSuite(json: unknown, name: string): Reading {
  const version = (json as { version?: unknown } | null)?.version
  if (version !== undefined && version !== SUITE_VERSION) {
    throw new SuiteError({ code: 'bad-version', value: shown(version) })
  }
  const { success, output } = v.safeParse(suiteSchema, json)
  if (!success) throw new SuiteError({ code: 'not-a-suite' })
  const reading = startReading(output.name || name)
  if (output.description) reading.suite.description = output.description
  const unknown = new Set<string>()
  for (const [index, entry] of output.cases.entries())
    addRow(reading, { case: index + 1 }, draftOf(entry, unknown))
  if (unknown.size) reading.notices.push({ code: 'ignored-columns', value: [...unknown].join(', ') })
  return reading
}

export function readJson(source: string, name: string): Reading {
  let json: unknown
  try {
    json = JSON.parse(source)
  } catch (error) {
    const line = (_: string, position: string) =>
      `line ${source.slice(0, Number(position)).split('\n').length}`
    throw new SuiteError({
      code: 'bad-json',
      value: (error as Error).message.replace(/position (\d+).*/, line),
    })
  }
  return parseSuite(json, name)
}
