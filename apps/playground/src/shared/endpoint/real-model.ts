import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { currentWords } from '@stockpilot/devtools/ui'
import { fromAiSdk } from '@stockpilot/hooks/ai-sdk'
import type { Host } from '../runner/client'
import type { ModelFailure } from '../runner/protocol'
import type { Connection } from './connection'
import { words } from './words'

function explainFailure(error: unknown, { apiKey }: Connection): ModelFailure {
  const t = currentWords(words)
  const { statusCode: status, responseHeaders, message, cause } = Object(error)
  // Providers quote the key that they refuse, and this message goes where the user's layers can read it.
  if (status === 401 || status === 403) return { status, message: t.unauthorized(status) }
  if (!status && (error instanceof TypeError || cause instanceof TypeError)) {
    return { message: t.unreachable(location.origin) }
  }
  const said = apiKey ? String(message).replaceAll(apiKey, '[SECRET]') : String(message)
  const retryAfter = responseHeaders?.['retry-after']
  return { status, retryAfter, message: status === 404 ? t.notFound : t.refused(status, said) }
}

/** Calls the user's endpoint from the page, so that the key never enters the worker where their layers run. */
export async function streamRealModel(
  connection: Connection,
  ...[request, signal, emit]: Parameters<Host['callModel']>
): Promise<void> {
  const { baseURL, apiKey, modelId } = connection
  const provider = createOpenAICompatible({ name: 'endpoint', baseURL, apiKey, includeUsage: true })
  const model = fromAiSdk(provider.chatModel(modelId))
  try {
    for await (const part of model.stream({ ...request, model }, { signal })) emit({ part })
    emit({})
  } catch (error) {
    emit({ failure: explainFailure(error, connection) })
  }
}
