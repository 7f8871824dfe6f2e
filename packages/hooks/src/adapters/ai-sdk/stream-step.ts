import type {
  LanguageModelV4CallOptions,
  LanguageModelV4StreamPart,
  LanguageModelV4StreamResult,
} from '@ai-sdk/provider'
import { ignore } from '../../core/async.js'
import { isRefusal } from '../../core/errors.js'
import { backgroundTimer } from '../../host/background-timer.js'
import { PROVIDER_TOOL_INTERRUPTED } from '../../host/provider-tools.js'
import type { Ending, HostCall } from './host-step.js'
import type { Reply } from './reply.js'

type Step = (call: Pick<HostCall, 'send' | 'onAccepted'>) => { done: Promise<Ending>; abort(): void }

/**
 * After a final error, a stream stays open until the AI SDK has either cancelled it or read on, however long the
 * app's `onError` takes. It has read on once it has taken more empty parts than the streams between can hold.
 */
const EMPTY_PARTS = 32

/** Longer than the AI SDK waits before it repeats a step. */
const REMEMBER_MS = 90_000

const isFinal = (error: unknown) => isRefusal(error) || Object(error).code === PROVIDER_TOOL_INTERRUPTED

const keyOf = ({ prompt, providerOptions }: LanguageModelV4CallOptions) =>
  JSON.stringify([prompt, Object(providerOptions?.stockpilot).userId])

/** Runs a step as a stream. It rejects, so that the host may retry, only while no provider has accepted it. */
function streamStep(step: Step, onRepeat: (error: unknown) => void) {
  return new Promise<LanguageModelV4StreamResult>((resolve, reject) => {
    const { readable: stream, writable } = new TransformStream<LanguageModelV4StreamPart>()
    const writer = writable.getWriter()
    const write = (part: LanguageModelV4StreamPart) => writer.write(part).catch(ignore)
    let head: Reply['result'] = {}
    let started = false
    let accepted = false
    const accept = () => {
      accepted = true
      resolve({ stream, request: head.request, response: { headers: head.response?.headers } })
    }
    const send = (part: LanguageModelV4StreamPart) => {
      if (!started) {
        started = true
        accept()
        write({ type: 'stream-start', warnings: head.warnings ?? [] })
      }
      return write(part)
    }
    const onAccepted = (reply: Reply) => {
      head = reply.result
      accept()
    }

    function finish({ response = {}, finishReason, usage, providerMetadata }: Ending): void {
      const { id, timestamp, modelId } = response
      send({ type: 'response-metadata', id, timestamp, modelId })
      send({ type: 'finish', finishReason, usage, providerMetadata })
    }

    async function fail(error: unknown): Promise<void> {
      if (!accepted) return reject(error)
      if (Object(error).name === 'AbortError') return writer.abort(error)
      await send({ type: 'error', error })
      if (!isFinal(error)) return
      writer.closed.catch((reason) => reason === error && onRepeat(error))
      for (let count = 0; count < EMPTY_PARTS; count++) await write({ type: 'response-metadata' })
    }

    const { done, abort } = step({ send, onAccepted })
    writer.closed.catch(() => abort())
    done
      .then(finish, fail)
      .then(() => writer.close())
      .catch(ignore)
  })
}

/**
 * Streams steps, and keeps `streamRetries` from repeating a refusal or a tool that the provider ran. The AI SDK
 * repeats a step after any error part. Its one sign is that it cancels the stream with that error as the reason.
 */
export class StreamSteps {
  readonly #repeats = new Map<string, unknown>()

  async start(params: LanguageModelV4CallOptions, step: Step): Promise<LanguageModelV4StreamResult> {
    const repeats = this.#repeats
    const earlier = repeats.size && repeats.get(keyOf(params))
    if (earlier) {
      repeats.delete(keyOf(params))
      throw earlier
    }
    return streamStep(step, (error) => {
      const key = keyOf(params)
      repeats.set(key, error)
      backgroundTimer(() => repeats.get(key) === error && repeats.delete(key), REMEMBER_MS)
    })
  }
}
