// What a model's adapter may learn from a request of the `pii` layers that it has passed. It imports no detector.
import type { ModelRequest } from '../../core/model.js'
import type { Conversation } from './conversation.js'

/** On a request that holds placeholders, or whose answer a server may vouch for: the state of the run's `pii` layers. */
export const HIDDEN_BY = Symbol.for('stockpilot.pii.hiddenBy')

/** On a server's request that holds a browser's placeholders. */
export const HIDDEN_BY_BROWSER = Symbol.for('stockpilot.pii.hiddenByBrowser')

export type HiddenRequest = ModelRequest & {
  [HIDDEN_BY]?: readonly Conversation[]
  [HIDDEN_BY_BROWSER]?: boolean
}

const layersOf = (request: HiddenRequest) => request[HIDDEN_BY] ?? []

/** The app's own kinds that a request's placeholders may have. A server cannot tell them from other text unless told. */
export function ownKindsOf(request: HiddenRequest): string[] | undefined {
  const kinds = layersOf(request).flatMap(({ hiddenKinds, policy }) =>
    [...hiddenKinds].filter((kind) => !(policy.settings.kinds as string[]).includes(kind)),
  )
  return kinds.length ? [...new Set(kinds)] : undefined
}

/** Takes a server's word that any value of a kind in its answer is one that its own `pii` has chosen to show. */
export function vouchFor(request: HiddenRequest, kind: string): void {
  for (const { vouched } of layersOf(request)) vouched.kinds.push(kind)
}

/** A server has run a tool. If that is in `restoreFrom`, its data never came here, and the server judges what is shown. */
export function vouchAfterTool(request: HiddenRequest, tool: string): void {
  for (const { vouched, policy } of layersOf(request))
    vouched.isAll ||= policy.settings.restoreFrom.includes(tool)
}

/** As `vouchAfterTool`, for the tools in a request's history that are not the browser's own. */
export function vouchAfterEarlierTools(request: HiddenRequest): void {
  for (const message of request.messages) {
    const tool = message.role === 'tool' && message.name
    if (tool && !request.tools?.some(({ name }) => name === tool)) vouchAfterTool(request, tool)
  }
}

/** Whether the model could give a tool a placeholder, and the app has not said that the tool can do without the value. */
export function mayMislead(request: HiddenRequest, tool: string): boolean {
  const layers = layersOf(request)
  const holdsPlaceholders =
    request[HIDDEN_BY_BROWSER] ||
    layers.some(({ hiddenKinds, policy }) => [...hiddenKinds].some((kind) => !policy.masks(kind)))
  const takesMasks = layers.length > 0 && layers.every(({ policy }) => policy.settings.maskFor.includes(tool))
  return !!holdsPlaceholders && !takesMasks
}
