import type { Format } from '../wire/format.js'
import { errorBody } from '../wire/openai.js'
import { ResponsesReader } from './reader.js'
import { read, settings, write } from './request.js'
import { ResponsesWriter } from './writer.js'

/** OpenAI's Responses. */
export const responses: Format = {
  read,
  write,
  settings,
  reader: (reply) => new ResponsesReader(reply),
  writer: (context) => new ResponsesWriter(context),
  usageOf: (usage) => ({
    inputTokens: usage?.input_tokens,
    outputTokens: usage?.output_tokens,
    cachedInputTokens: usage?.input_tokens_details?.cached_tokens,
  }),
  errorBody,
  // The API's reference has the error's fields in the event itself, and its servers nest them. Clients read either.
  errorEvent: ({ error }) => ({ ...error, error, type: 'error', sequence_number: 0 }),
}
