import type {
  JSONSchema7,
  LanguageModelV4,
  LanguageModelV4CallOptions,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider'
import { optionError } from '../../core/errors.js'
import type { Model, ModelRequest, ToolDescription } from '../../core/model.js'
import { ignore } from '../../core/step.js'
import { isBlock, isOwnCall, Reply } from './reply.js'
import { SOURCE, sourceOf } from './source.js'
import { toPrompt } from './to-prompt.js'

/** The AI SDK's call settings, such as `topP`, `seed`, `reasoning` and `headers`. */
export type AiSdkSettings = Omit<LanguageModelV4CallOptions, 'prompt' | 'tools' | 'abortSignal'>

/** Goes with a request that an AI SDK app made, so that a fallback model serves it as fully as the first. */
export interface Host {
  streams: boolean
  settings: AiSdkSettings
  /** The model that the app's headers are meant for. */
  model: LanguageModelV4
  /** Told of each attempt once the provider has accepted it, and with nothing if it then fails. */
  onReply(reply: Reply | undefined): void
}

type HostTool = NonNullable<LanguageModelV4CallOptions['tools']>[number]

export const fromHostTool = (tool: HostTool): ToolDescription & { [SOURCE]: HostTool } => ({
  name: tool.name,
  description: (tool.type === 'function' && tool.description) || '',
  inputSchema: tool.type === 'function' ? (tool.inputSchema as ToolDescription['inputSchema']) : undefined,
  [SOURCE]: tool,
})

function toHostTool(tool: ToolDescription): HostTool {
  const source = sourceOf<HostTool>(tool)
  if (source?.type === 'provider') return source
  const inputSchema = (tool.inputSchema ?? { type: 'object', properties: {} }) as JSONSchema7
  return {
    ...source,
    type: 'function',
    name: tool.name,
    description: tool.description || undefined,
    inputSchema,
  }
}

function toCallOptions(request: ModelRequest, settings: AiSdkSettings): LanguageModelV4CallOptions {
  const { stockpilot: _, ...own } = (request.providerOptions ?? {}) as SharedV4ProviderOptions
  const providerOptions = { ...settings.providerOptions }
  for (const [name, fields] of Object.entries(own))
    providerOptions[name] = { ...providerOptions[name], ...fields }
  return {
    ...settings,
    prompt: toPrompt(request.messages),
    tools: request.tools?.length ? request.tools.map(toHostTool) : undefined,
    temperature: request.temperature ?? settings.temperature,
    maxOutputTokens: request.maxOutputTokens ?? settings.maxOutputTokens,
    providerOptions,
    includeRawChunks: false,
  }
}

/**
 * Makes a model of any AI SDK provider's. Its id is the provider's model id, such as `deepseek-chat`.
 * `settings` go with every call; a request's own `temperature` and the like win over them.
 *
 * @example
 * createAgent({ model: fromAiSdk(deepseek('deepseek-chat')), middleware: [pii()] })
 */
export function fromAiSdk(model: LanguageModelV4, settings: AiSdkSettings = {}): Model {
  if (model?.specificationVersion !== 'v4' || typeof model.doStream !== 'function') {
    throw optionError(
      'fromAiSdk',
      "model must be an AI SDK 7 language model, such as openai('gpt-5'). For an older provider, pass wrapLanguageModel({ model, middleware: [] }).",
    )
  }
  return {
    id: model.modelId,
    provider: model.provider,
    async *stream(request, { signal }) {
      const host = sourceOf<Host>(request)
      const merged = { ...settings, ...host?.settings }
      // Headers may hold a key, which another provider must not get.
      if (host?.model !== model) merged.headers = settings.headers
      const options = { ...toCallOptions(request, merged), abortSignal: signal }
      const reply = new Reply()
      let reader: ReadableStreamDefaultReader | undefined
      let whole = false
      const cancel = () => void reader?.cancel().catch(ignore)
      const abandon = () => {
        signal.removeEventListener('abort', abandon)
        cancel()
        if (!whole) host?.onReply(undefined)
      }
      signal.addEventListener('abort', abandon)
      try {
        if (host && !host.streams) {
          const parts = reply.addResult(await model.doGenerate(options))
          signal.throwIfAborted()
          host.onReply(reply)
          yield* parts
        } else {
          const { stream, ...result } = await model.doStream(options)
          reader = stream.getReader()
          signal.throwIfAborted()
          Object.assign(reply.result, result)
          host?.onReply(reply)
          for (let read = await reader.read(); !read.done; read = await reader.read()) {
            const part = reply.add(read.value)
            if (part) yield part
          }
          signal.throwIfAborted()
        }
        whole = true
      } finally {
        // After an abort the next attempt may already be under way, and must not be disowned.
        if (signal.aborted) cancel()
        else abandon()
      }
      const finish = reply.finish()
      // `cache` keeps only answers that ended in `stop`, and could not give back the app's sources or files.
      const isRich = host && reply.items.some((item) => !isBlock(item) && !isOwnCall(item))
      if (finish) yield isRich && finish.reason === 'stop' ? { ...finish, reason: 'other' } : finish
    },
  }
}
