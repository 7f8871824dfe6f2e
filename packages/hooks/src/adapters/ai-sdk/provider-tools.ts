import type { LanguageModelV4StreamPart } from '@ai-sdk/provider'
import type { ToolCall } from '../../core/messages.js'
import type { ModelPart } from '../../core/model.js'
import { parseArguments } from '../../host/arguments.js'

/** Follows the tools that a provider runs itself. The engine never repeats a model call that has started one. */
export class ProviderTools {
  readonly #calls = new Map<string, ToolCall>()

  /** Gives our part if `part` starts or ends such a tool. */
  read(part: LanguageModelV4StreamPart): ModelPart | undefined {
    if (part.type === 'raw') {
      // OpenAI's provider tells of an MCP call only once it has ended.
      const { type, item } = Object(part.rawValue)
      const starts = type === 'response.output_item.added' && item?.type === 'mcp_call'
      return starts ? this.#start({ id: item.id, name: `mcp.${item.name}`, input: {} }) : undefined
    }
    if (part.type === 'tool-call' && part.providerExecuted)
      return this.#start({
        id: part.toolCallId,
        name: part.toolName,
        input: parseArguments(part.input).input,
      })
    if (part.type !== 'tool-result' || part.preliminary) return
    const { toolCallId: id, toolName: name, result: output, isError } = part
    const call = this.#calls.get(id) ?? { id, name, input: {} }
    this.#calls.set(id, call)
    return { type: 'tool-run', call, result: { output, isError } }
  }

  #start(call: ToolCall): ModelPart | undefined {
    const isKnown = this.#calls.has(call.id)
    this.#calls.set(call.id, call)
    return isKnown ? undefined : { type: 'tool-run', call }
  }
}
