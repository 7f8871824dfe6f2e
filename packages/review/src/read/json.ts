import { parseStack } from '@stockpilot/hooks/stack'
import * as v from 'valibot'
import { loadForReview } from '../run/load.js'
import { type Problem, SuiteError } from '../suite/problems.js'
import { caseSchema, SUITE_VERSION, type Suite } from '../suite/suite.js'
import { addRow, type Draft, type Reading, startReading } from './reading.js'
import { fieldOf, likelyFieldOf, tagsOf } from './vocabulary.js'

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
  stacks: optional(v.object({ baseline: v.unknown(), candidate: v.unknown() })),
  cases: v.array(v.unknown()),
})

/** Fields that only JSON can hold, and that people do not type. */
const exact = v.pick(caseSchema, ['history', 'steps', 'recorded', 'verdict']).entries

const draftSchema = v.object({
  id: optional(text),
  query: optional(text),
  reply: optional(text),
  sources: optional(
    v.union([
      v.array(text),
      v.pipe(
        text,
        v.transform((one) => [one]),
      ),
    ]),
  ),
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
  ...exact,
  verdict: optional(exact.verdict.wrapped),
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
    const field = Object.hasOwn(exact, key) ? key : (fieldOf(key) ?? likelyFieldOf(key))
    if (field && !(field in fields) && (field === key || !(field in entry))) fields[field] = value
    else unknown.add(key)
  }
  const { issues, output } = v.safeParse(draftSchema, fields)
  if (!issues) return output
  const field = String(issues[0].path?.[0].key)
  return { code: 'bad-value', value: `"${field}": ${shown(fields[field])}` }
}

function checkStacks({ baseline, candidate }: Record<string, unknown>): Suite['stacks'] {
  try {
    const stacks = { baseline: parseStack(baseline), candidate: parseStack(candidate) }
    for (const stack of Object.values(stacks)) loadForReview(stack)
    return stacks
  } catch (error) {
    throw new SuiteError({ code: 'bad-stacks', value: (error as Error).message })
  }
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
  if (output.stacks) reading.suite.stacks = checkStacks(output.stacks)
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
