import * as v from 'valibot'
import { MiddlewareError } from '../core/errors.js'

/** A kind of JSON document that users store. */
export interface Format<Schema extends v.GenericSchema> {
  name: 'stack' | 'trace'
  version: number
  maxChars: number
  schema: Schema
}

export const documentError = (name: string, problem: string, cause?: unknown) =>
  new MiddlewareError(`Cannot read the ${name}: ${problem}`, {
    code: `invalid_${name}`,
    httpStatus: 400,
    cause,
  })

function parseJson(text: string, { name, maxChars }: Format<v.GenericSchema>): unknown {
  if (text.length > maxChars) throw documentError(name, `it is longer than ${maxChars} characters.`)
  if (text.includes('\0')) throw documentError(name, 'it is not UTF-8 text. Save it as UTF-8.')
  try {
    // `trim` also drops a byte order mark.
    return JSON.parse(text.trim())
  } catch (error) {
    // The parser's own message may quote the text.
    const { 1: position, 2: line } = /position (\d+)|line (\d+)/.exec(String(error)) ?? []
    const lead = text.length - text.trimStart().length
    const place = position ? text.slice(0, lead + Number(position)).split('\n').length : line
    const hint = place ? ` (line ${place})` : ', which starts with { and has no comments, code fences or NaN'
    throw documentError(name, text.trim() ? `it is not valid JSON${hint}.` : 'it is empty.')
  }
}

function describe(issue: v.GenericIssue): string {
  const path = v.getDotPath(issue)
  if (issue.expected === 'never') return `"${path}" is not a known field.`
  if (issue.received === 'undefined') return `"${path}" is missing.`
  return `"${path}" must be ${issue.expected}.`
}

/** Checks JSON, as text or parsed, against a format. The error names the place and the problem. */
export function readDocument<Schema extends v.GenericSchema>(
  source: unknown,
  format: Format<Schema>,
): v.InferOutput<Schema> {
  const { name, version, schema } = format
  const json = typeof source === 'string' ? parseJson(source, format) : source
  const found: unknown = Object(json).version
  if (typeof found === 'number' && found > version) {
    const message = `The ${name} has version ${found}, and this release reads up to ${version}. Upgrade to open it.`
    throw new MiddlewareError(message, { code: 'newer_version', httpStatus: 400 })
  }
  if (found !== version)
    throw documentError(name, `it must be a JSON object with "version": ${version}, as a number.`)
  const { issues, output } = v.safeParse(schema, json, { abortEarly: true })
  if (issues) throw documentError(name, describe(issues[0]))
  return output
}
