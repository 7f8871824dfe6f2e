import type { LanguageModelV4 } from '@ai-sdk/provider'
import { optionError } from '../../core/errors.js'
import type { Model, ModelRequest } from '../../core/model.js'
import { Attempt } from '../../host/attempt.js'
import { mayCallMcpUnseen, WITHHELD } from '../../host/mcp.js'
import { isBlock } from '../../host/relay.js'
import { RUNS_TOOLS_UNSEEN } from '../../middleware/failures.js'
import { type AiSdkSettings, type AppCall, toCallOptions } from './call-options.js'
import { mcpServersIn } from './mcp.js'
import { isOwnCall, Reply } from './reply.js'
import { sourceOf } from './source.js'
import { forModel } from './v3.js'

/** A language model of AI SDK 6 or 7. */
interface AiSdkModel {
  specificationVersion: string
  modelId: string
  doStream(options: never): unknown
}

export function checkModel(owner: string, model: AiSdkModel): asserts model is LanguageModelV4 {
  const { specificationVersion, doStream } = Object(model)
  if (specificationVersion === 'v2')
    throw optionError(owner, 'AI SDK 5 is not supported: upgrade `ai` and its providers to 6 or later.')
  if (!['v3', 'v4'].includes(specificationVersion) || typeof doStream !== 'function')
    throw optionError(owner, "model must be an AI SDK language model, such as openai('gpt-5').")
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
      streams: true,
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
      const options = { ...forModel(model, call), abortSignal: signal }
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
          for (let read = await reader.read(); !read.done; read = await reader.read()) {
            const part = reply.add(read.value)
            if (part) yield part
          }
          signal.throwIfAborted()
        }
        attempt.isWhole = true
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
