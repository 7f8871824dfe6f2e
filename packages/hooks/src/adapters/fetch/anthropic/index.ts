import type { Format } from '../wire/format.js'
import { AnthropicReader } from './reader.js'
import { read, settings, write } from './request.js'
import { AnthropicWriter } from './writer.js'

const ERROR_TYPES: Record<number, string> = {
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  429: 'rate_limit_error',
  504: 'timeout_error',
}

/** Anthropic's Messages. */
export const anthropicMessages: Format = {
  read,
  write,
  settings,
  reader: (reply) => new AnthropicReader(reply),
  writer: (context) => new AnthropicWriter(context),
  usageOf(usage) {
    if (!usage) return {}
    // Anthropic counts what its prompt cache reads and writes apart from the rest.
    const cachedInputTokens = usage.cache_read_input_tokens ?? 0
    const inputTokens =
      (usage.input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0) + cachedInputTokens
    return { inputTokens, cachedInputTokens, outputTokens: usage.output_tokens }
  },
  errorBody({ status, code, message }) {
    const type = ERROR_TYPES[status] ?? (status < 500 ? 'invalid_request_error' : 'api_error')
    return { type: 'error', error: { type, message, code } }
  },
  errorEvent: (body) => ({ ...body, type: 'error' }),
}
