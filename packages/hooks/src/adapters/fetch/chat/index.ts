import type { Format } from '../wire/format.js'
import { errorBody } from '../wire/openai.js'
import { ChatReader } from './reader.js'
import { read, settings, write } from './request.js'
import { ChatWriter } from './writer.js'

/** OpenAI's Chat Completions, which DeepSeek, Qwen and most gateways speak too. */
export const chatCompletions: Format = {
  read,
  write,
  settings,
  reader: (reply) => new ChatReader(reply),
  writer: (context) => new ChatWriter(context),
  usageOf: (usage) => ({
    inputTokens: usage?.prompt_tokens,
    outputTokens: usage?.completion_tokens,
    cachedInputTokens: usage?.prompt_tokens_details?.cached_tokens ?? usage?.prompt_cache_hit_tokens,
  }),
  errorBody,
  errorEvent: (body) => body,
}
