// An MCP server is how a provider's own tools reach outside its sandbox. OpenAI and xAI name one in a tool, and
// Anthropic in its provider options.
import type { LanguageModelV4CallOptions } from '@ai-sdk/provider'
import { mapProviders } from './provider-fields.js'

type Offer = Partial<Pick<LanguageModelV4CallOptions, 'tools' | 'providerOptions'>>
type Tool = NonNullable<Offer['tools']>[number]

const serverOf = (tool: Tool) =>
  tool.type === 'provider' && tool.id.includes('mcp') ? [String(tool.args.serverLabel ?? tool.name)] : []

const serversOf = (fields: object): { name: string }[] => Object(fields).mcpServers ?? []

export const mcpServersIn = ({ tools = [], providerOptions = {} }: Offer): string[] => [
  ...tools.flatMap(serverOf),
  ...Object.values(providerOptions).flatMap((fields) => serversOf(fields).map(({ name }) => name)),
]

/** A call without some of its servers. */
export function withoutMcpServers(call: LanguageModelV4CallOptions, names: readonly string[]) {
  const tools = call.tools?.filter((tool) => !serverOf(tool).some((name) => names.includes(name))) ?? []
  const { toolChoice } = call
  const canChoose = tools.some(({ name }) => toolChoice?.type !== 'tool' || name === toolChoice.toolName)
  const providerOptions = mapProviders(call.providerOptions, (fields) => {
    const kept = serversOf(fields).filter(({ name }) => !names.includes(name))
    return { ...fields, mcpServers: kept.length ? kept : undefined }
  })
  return {
    ...call,
    tools: tools.length ? tools : undefined,
    toolChoice: canChoose ? toolChoice : undefined,
    providerOptions,
  }
}
