import type { ModelPart, ModelRequest } from '../core/model.js'
import { brokeOff } from '../middleware/failures.js'
import { mayMislead } from '../middleware/pii/hidden-request.js'

export const WITHHELD: ModelPart = { type: 'flag', flag: 'pii_withheld' }

/**
 * A provider calls an MCP server before any layer sees the call, so the only way to keep a placeholder from it is
 * not to offer it. Gives the servers to leave out, and the request with a word to the model about them.
 */
export function withholdMcp(request: ModelRequest, servers: readonly string[]) {
  const withheld = servers.filter((server) => mayMislead(request, server))
  if (!withheld.length) return { request, withheld }
  const content = `The tools of ${withheld.join(', ')} are not available, because this conversation holds personal data that they may not receive. If you need one, tell the user that it was not done.`
  // Some providers take system messages only at the start.
  const messages = [...request.messages]
  const afterPrompt = messages.findIndex(({ role }) => role !== 'system')
  messages.splice(afterPrompt, 0, { role: 'system', content })
  return { request: { ...request, messages }, withheld }
}

/** For `RUNS_TOOLS_UNSEEN`. A stream shows each call as it starts, unless it breaks off. */
export const mayCallMcpUnseen =
  (servers: readonly string[], { streams }: { streams: boolean }) =>
  (error: unknown) =>
    servers.length > 0 && (!streams || brokeOff(error))
