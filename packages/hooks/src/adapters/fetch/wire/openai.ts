import type { ResponseFormat, ToolChoice } from '../../../core/model.js'
import type { Failure } from './format.js'
import type { Json } from './json.js'

// What OpenAI's two APIs have in common.

export const userOf = (body: Json): string | undefined => body.safety_identifier ?? body.user ?? undefined

export function readToolChoice(choice: Json | string | undefined): ToolChoice | undefined {
  if (typeof choice !== 'object' || !choice) return choice as ToolChoice | undefined
  if (choice.type === 'allowed_tools') return (choice.allowed_tools ?? choice).mode
  return { type: 'tool', toolName: (choice.function ?? choice).name ?? choice.type }
}

export function readResponseFormat(format: Json | undefined): ResponseFormat | undefined {
  if (!format?.type?.startsWith('json')) return
  const { schema, name, description } = format.json_schema ?? format
  return { type: 'json', schema, name, description }
}

/** A response format's type, and the fields of its schema if it has one. */
export function writeResponseFormat(format: ResponseFormat): { type: string; described?: Json } {
  if (format.type === 'text') return format
  const { schema, name = 'response', description } = format
  return schema ? { type: 'json_schema', described: { name, description, schema } } : { type: 'json_object' }
}

export function errorBody({ status, code, message }: Failure): Json {
  const type = status >= 500 ? 'server_error' : status === 429 ? 'rate_limit_error' : 'invalid_request_error'
  return { error: { message, type, param: null, code } }
}
