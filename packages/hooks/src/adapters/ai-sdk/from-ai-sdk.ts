import type { Model, ModelRequest } from '../../core/model.js'
import { Attempt } from '../../host/attempt.js'
import { mayCallMcpUnseen, WITHHELD } from '../../host/mcp.js'
import { isBlock } from '../../host/relay.js'
import { RUNS_TOOLS_UNSEEN } from '../../middleware/failures.js'
import { type AppCall, toCallOptions } from './call-options.js'
import { checkModel } from './check-model.js'
import { mcpServersIn } from './mcp.js'
import { isOwnCall, Reply } from './reply.js'
import { withSchemaInPrompt } from './schema-prompt.js'
import type { AiSdkSettings } from './settings.js'
import { sourceOf } from './source.js'
import { forModel } from './v3.js'

/** A language model of AI SDK 6 or 7. */
interface AiSdkModel {
  specificationVersion: string
  modelId: string
  doStream(options: never): unknown
}

/** Providers report an error inside a stream as plain data. It keeps its fields, which `retry` and apps read. */
function asError(thrown: unknown): object {
  // `instanceof` alone misses the errors of another realm, as under Jest.
  if (thrown instanceof Error || Object(thrown).stack) return thrown as object
  const fields = typeof thrown === 'object' ? thrown : { message: String(thrown) }
  return Object.assign(new Error(), { message: 'The provider reported an error.' }, fields)
}

/** The errors with which a response's body broke off. They stay the provider's own, so they do not say so. */
const breaks = new WeakSet<object>()

function noteBreak(thrown: unknown): never {
  const error = asError(thrown)
  breaks.add(error)
  throw error
}

/**
 * Makes a model of any AI SDK provider's. Its id is the provider's model id, such as `deepseek-flash`.
 * `settings` go with every call; a request's own `temperature` and the like win over them.
 *
 * @example
 * createAgent({ model: fromAiSdk(deepseek('deepseek-flash')), middleware: [pii()] })
 */
export function fromAiSdk(model: AiSdkModel, settings: AiSdkSettings = {}): Model {
  checkModel('fromAiSdk', model)
  const runsToolsUnseen = (error: unknown, { providerOptions }: ModelRequest) =>
    mayCallMcpUnseen([settings, { providerOptions } as AiSdkSettings].flatMap(mcpServersIn), {
      streams: !breaks.has(Object(error)),
    })(error)
  return {
    ...{ [RUNS_TOOLS_UNSEEN]: runsToolsUnseen },
    id: model.modelId,
    provider: model.provider,
    async *stream(request, { signal }) {
      const app = sourceOf<AppCall>(request)
      const merged = { ...settings, ...app?.settings }
      // Headers may hold a key, which another provider must not get.
      if (app?.model !== model) merged.headers = settings.headers
      const { call, withheld } = toCallOptions(request, merged)
      if (withheld.length) yield WITHHELD
      const options = {
        ...forModel(model, app ? call : withSchemaInPrompt(model, call)),
        abortSignal: signal,
      }
      const reply = new Reply()
      const attempt = new Attempt(signal, () => app?.onReply(undefined))
      try {
        if (app && !app.streams) {
          const result = await model.doGenerate(options)
          signal.throwIfAborted()
          app.onReply(reply)
          yield* reply.addResult(result)
        } else {
          const { stream, ...result } = await model.doStream(options)
          const reader = stream.getReader()
          attempt.reader = reader
          signal.throwIfAborted()
          Object.assign(reply.result, result)
          app?.onReply(reply)
          for (;;) {
            const read = await reader.read().catch(noteBreak)
            if (read.done) break
            const part = reply.add(read.value)
            if (part) yield part
          }
          signal.throwIfAborted()
        }
        attempt.isWhole = true
      } catch (error) {
        // An AI SDK app gets what it would get without the stack.
        throw app || signal.aborted ? error : asError(error)
      } finally {
        attempt.end()
      }
      const finish = reply.finish()
      // `cache` keeps only answers that ended in `stop`, and could not give back the app's sources or files.
      const isRich = app && reply.items.some((item) => !isBlock(item) && !isOwnCall(item))
      yield isRich && finish.reason === 'stop' ? { ...finish, reason: 'other' } : finish
    },
  }
}
