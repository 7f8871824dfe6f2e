// An MCP server is how a provider's own tools reach outside its sandbox. OpenAI names one in a tool, and Anthropic
// in `mcp_servers`, to which a tool may refer.
import { type Json, listOf } from './json.js'

export const mcpServersIn = (body: Json): string[] => [
  ...listOf(body.mcp_servers, 'mcp_servers').map(({ name }) => name),
  ...listOf(body.tools, 'tools').flatMap((tool) => (tool.type === 'mcp' ? [tool.server_label] : [])),
]

/** A request's body without some of its servers. */
export function withoutMcpServers(body: Json, names: readonly string[]): Json {
  if (!names.length) return body
  const isWithheld = (item: Json) => names.includes(item.server_label ?? item.mcp_server_name)
  const tools = body.tools?.filter((tool: Json) => !isWithheld(tool))
  const servers = body.mcp_servers?.filter(({ name }: Json) => !names.includes(name))
  return {
    ...body,
    tools: tools?.length ? tools : undefined,
    tool_choice: isWithheld(Object(body.tool_choice)) ? undefined : body.tool_choice,
    mcp_servers: servers?.length ? servers : undefined,
  }
}
