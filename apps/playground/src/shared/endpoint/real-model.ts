import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { currentWords } from '@stockpilot/devtools/ui'
import type { Model } from '@stockpilot/hooks'
import { fromAiSdk } from '@stockpilot/hooks/ai-sdk'
import type { Host } from '../runner/client'
import type { ModelFailure } from '../runner/protocol'
import type { Connection } from './connection'
import { words } from './words'

/** Why a call to the endpoint failed, in the user's language and without their key. */
export function explainFailure(error: unknown, { apiKey }: Connection): ModelFailure {
  const t = currentWords(words)
  const { statusCode: status, responseHeaders, name, message, cause, code, data } = Object(error)
  // A stream that is cut ends with no finish reason, or fails after the endpoint has answered 200.
  if (code === 'model_interrupted' || name === 'AI_InvalidResponseDataError' || status < 300)
    return { status: 502, message: t.cut }
  // Providers quote the key that they refuse, and this message goes where the user's layers can read it.
  if (status === 401 || status === 403) return { status, message: t.unauthorized(status) }
  if (!status && (error instanceof TypeError || cause instanceof TypeError)) {
    return { message: t.unreachable(location.origin) }
  }
  const withoutKey = (text: unknown) => (apiKey ? String(text).replaceAll(apiKey, '[SECRET]') : String(text))
  const retryAfter = responseHeaders?.['retry-after']
  return {
    status,
    retryAfter,
    code: withoutKey(data?.error?.code ?? ''),
    message: status === 404 ? t.notFound : t.refused(status, withoutKey(message)),
  }
}

/** Safari and Firefox would ask the endpoint to allow this header, which few do. */
const fetchAsBrowser: typeof fetch = (url, init) => {
  const headers = new Headers(init?.headers)
  headers.delete('user-agent')
  return fetch(url, { ...init, headers })
}

/** The user's endpoint as a model. */
export function modelFor({ baseURL, apiKey, modelId }: Connection): Model {
  const settings = { name: 'endpoint', baseURL, apiKey, includeUsage: true, fetch: fetchAsBrowser }
  return fromAiSdk(createOpenAICompatible(settings).chatModel(modelId))
}

/** Calls the user's endpoint from the page, so that the key never enters the worker where their layers run. */
export async function streamRealModel(
  connection: Connection,
  ...[request, signal, emit]: Parameters<Host['callModel']>
): Promise<void> {
  const model = modelFor(connection)
  try {
    for await (const part of model.stream({ ...request, model }, { signal })) emit({ part })
    emit({})
  } catch (error) {
    emit({ failure: explainFailure(error, connection) })
  }
}
