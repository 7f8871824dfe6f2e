import * as v from 'valibot'
import type { Config } from './config.js'
import { RequestError } from './server-errors.js'
import { WIRE_VERSION } from './wire.js'

/** `object` drops the fields that it does not name, so nothing unchecked goes further. */
function bodySchema() {
  const label = v.pipe(v.string(), v.maxLength(256))
  const part = v.variant('type', [
    v.object({ type: v.literal('text'), text: v.string() }),
    v.object({ type: v.literal('image'), image: v.string(), mediaType: v.optional(label) }),
    v.object({ type: v.literal('file'), data: v.string(), mediaType: label, filename: v.optional(label) }),
  ])
  const call = v.object({
    id: label,
    name: label,
    input: v.optional(v.unknown()),
    providerData: v.optional(v.unknown()),
  })
  const message = v.variant('role', [
    v.object({ role: v.literal('system') }),
    v.object({
      role: v.literal('user'),
      content: v.lazy((content) => (Array.isArray(content) ? v.array(part) : v.string())),
      isContext: v.optional(v.boolean()),
    }),
    v.object({
      role: v.literal('assistant'),
      content: v.string(),
      toolCalls: v.optional(v.array(call), []),
      isUntrusted: v.optional(v.boolean()),
    }),
    v.object({
      role: v.literal('tool'),
      content: v.string(),
      toolCallId: label,
      isError: v.optional(v.boolean()),
    }),
  ])
  const jsonFormat = v.object({
    type: v.literal('json'),
    schema: v.optional(v.record(v.string(), v.unknown())),
    name: v.optional(label),
    description: v.optional(v.string()),
  })
  return v.object({
    messages: v.array(message),
    tools: v.optional(v.array(v.string()), []),
    placeholderKinds: v.optional(v.pipe(v.array(label), v.maxLength(100))),
    responseFormat: v.optional(jsonFormat),
    // Records keep it, so it must be an id and no text.
    runId: v.optional(v.pipe(v.string(), v.regex(/^run_[0-9a-z]{1,40}$/))),
  })
}

export type WireRequest = v.InferOutput<ReturnType<typeof bodySchema>>
export type WireMessage = WireRequest['messages'][number]

/** Makes the function that checks a request's body. Its errors name the field that is wrong. */
export function requestParser({ maxMessages }: Config): (body: unknown) => WireRequest {
  const schema = bodySchema()
  return (body) => {
    const { version, messages } = Object(body)
    if (version !== WIRE_VERSION) {
      throw new RequestError(
        'unsupported_version',
        `The body must be an object with "version": ${WIRE_VERSION}.`,
      )
    }
    if (Array.isArray(messages) && messages.length > maxMessages) {
      throw new RequestError(
        'request_too_large',
        `There are more messages than maxMessages (${maxMessages}).`,
      )
    }
    const { issues, output } = v.safeParse(schema, body, { abortEarly: true })
    if (!issues) return output
    const [issue] = issues
    throw new RequestError('invalid_request', `Field ${v.getDotPath(issue)}: expected ${issue.expected}.`)
  }
}
