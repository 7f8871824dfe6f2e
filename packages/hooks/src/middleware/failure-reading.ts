import { MiddlewareError } from '../core/errors.js'

/** The HTTP status of a failure, wherever its client puts it. */
export function statusOf(error: unknown): number | undefined {
  const { status, statusCode, httpStatus, response, code } = Object(error)
  return [status, statusCode, httpStatus, response?.status, code].map(Number).find((n) => n >= 400 && n < 600)
}

/** A header of the response that failed, or an empty string. `name` is in lower case. */
export function headerOf(error: unknown, name: string): string {
  const failure = Object(error)
  const headers = failure.responseHeaders ?? failure.headers ?? failure.response?.headers ?? {}
  const found =
    typeof headers.get === 'function'
      ? headers.get(name)
      : Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1]
  return String(found ?? '').trim()
}

/** The fields in which clients keep the provider's body, and in which providers nest their reasons. */
const NESTING = ['error', 'data', 'body', 'responseBody', 'response', 'details', 'violations', 'innererror']
const MAX_DEPTH = 8

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return { message: text }
  }
}

/** The error, and each record inside the provider's body. */
function recordsOf(value: unknown, depth = 0): Record<string, unknown>[] {
  const body = typeof value === 'string' ? parsed(value) : value
  if (typeof body !== 'object' || !body || depth > MAX_DEPTH) return []
  if (Array.isArray(body)) return body.flatMap((item) => recordsOf(item, depth + 1))
  const record = body as Record<string, unknown>
  return [record, ...NESTING.flatMap((field) => recordsOf(record[field], depth + 1))]
}

/** The values of the named fields, at any level of the provider's body. */
export const fieldsOf = (error: unknown, names: string[]): string[] =>
  recordsOf(error).flatMap((record) =>
    names
      .map((name) => record[name])
      .flatMap((value) => (value && Object(value) !== value ? `${value}` : [])),
  )

/**
 * What a status does not tell: an empty account is a 429 at OpenAI, a 400 at Anthropic and Qwen, and a 402 at
 * DeepSeek. Messages count only where a provider has no code for the cause. The first match wins.
 */
const CAUSES = [
  {
    cause: 'content-refused',
    codes: /content_?(filter|policy)|policy_?violation|data_?inspection_?failed|^invalid_prompt$|^1301$/i,
    messages: /content exists risk|content (filtering|management) policy/i,
  },
  {
    cause: 'out-of-credit',
    codes:
      /insufficient_(quota|balance)|^billing_|arrearage|exceeded_current_quota|FreeTierOnly|PerDay|^1113$/i,
    messages:
      /credit balance is too low|insufficient (balance|credit)|specified API usage limits|余额不足|欠费/i,
  },
  {
    cause: 'model-gone',
    codes: /model_?(not_?found|decommissioned|deprecated|retired)/i,
    messages: /model not exist/i,
  },
] as const

/** Errors that may come with no status: inside a stream, or from a client that sent nothing. */
const BAD_REQUEST =
  /^(invalid_request|authentication|permission)_error$|^AI_(Invalid(Argument|Prompt)|LoadAPIKey|UnsupportedFunctionality)Error$/

/** Why a provider failed a call, where repeating that call cannot help. */
export function causeOf(error: unknown) {
  if (error instanceof MiddlewareError) return
  const codes = fieldsOf(error, ['code', 'type', 'name', 'quotaId'])
  const messages = fieldsOf(error, ['message'])
  const known = CAUSES.find(
    (entry) =>
      codes.some((code) => entry.codes.test(code)) || messages.some((text) => entry.messages.test(text)),
  )
  if (known) return known.cause
  const status = statusOf(error)
  if (status === 404 || status === 410) return 'model-gone'
  if (!status && codes.some((code) => BAD_REQUEST.test(code))) return 'bad-request'
}
