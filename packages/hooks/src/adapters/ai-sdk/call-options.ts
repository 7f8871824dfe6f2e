import type {
  JSONSchema7,
  LanguageModelV4,
  LanguageModelV4CallOptions,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider'
import type { ModelRequest, ToolDescription } from '../../core/model.js'
import { withholdMcp } from '../../host/mcp.js'
import { mcpServersIn, withoutMcpServers } from './mcp.js'
import type { Reply } from './reply.js'
import type { AiSdkSettings } from './settings.js'
import { SOURCE, sourceOf } from './source.js'
import { refuseMixedNumbering } from './stored-copies.js'
import { toPrompt } from './to-prompt.js'

/** Goes with a request that an AI SDK app made, so that a fallback model serves it as fully as the first. */
export interface AppCall {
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

/** A request as the AI SDK's models take it. What the request sets wins over `settings`. `withheld` names the MCP servers left out. */
export function toCallOptions(request: ModelRequest, settings: AiSdkSettings) {
  const { toolChoice = settings.toolChoice, responseFormat = settings.responseFormat } = request
  const providerOptions = { ...settings.providerOptions }
  for (const [name, fields] of Object.entries((request.providerOptions ?? {}) as SharedV4ProviderOptions))
    providerOptions[name] = { ...providerOptions[name], ...fields }
  const tools = request.tools?.length ? request.tools.map(toHostTool) : undefined
  const mcpServers = mcpServersIn({ tools, providerOptions })
  const { request: told, withheld } = withholdMcp(request, mcpServers)
  const prompt = toPrompt(told.messages)
  refuseMixedNumbering(prompt, providerOptions)
  const call: LanguageModelV4CallOptions = {
    ...settings,
    prompt,
    tools,
    toolChoice: typeof toolChoice === 'string' ? { type: toolChoice } : toolChoice,
    responseFormat: responseFormat as AiSdkSettings['responseFormat'],
    temperature: request.temperature ?? settings.temperature,
    maxOutputTokens: request.maxOutputTokens ?? settings.maxOutputTokens,
    providerOptions,
    includeRawChunks: mcpServers.length > withheld.length,
  }
  return { call: withheld.length ? withoutMcpServers(call, withheld) : call, withheld }
}
