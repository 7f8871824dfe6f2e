import type { Message, ToolCall } from '../../../core/messages.js'
import { parseArguments } from '../../../host/arguments.js'
import { withoutCopies } from '../../../host/copies.js'
import { isCopy } from '../../../host/reuse.js'
import { type Json, linked, rawOf } from './json.js'
import { readable } from './opaque.js'

interface CallSource {
  raw: Json
  /** The arguments as they were written. */
  text: string
}

export const readCall = (id: string, name: string, source: CallSource): ToolCall =>
  linked({ id, name, ...parseArguments(source.text) }, source)

/** A call's arguments as JSON, and the provider's own fields, without any copy of what a layer has changed. */
export function writeCall(call: ToolCall): CallSource {
  const { raw = {}, text } = rawOf<CallSource>(call) ?? {}
  if (text && isCopy(parseArguments(text).input, call.input)) return { raw, text }
  const { parsed_arguments: _, ...fields } = withoutCopies(raw)
  return { raw: fields, text: JSON.stringify(call.problem ? {} : (call.input ?? {})) }
}

const RUN_BY_PROVIDER = 'run by the provider'

/** A block that only the provider understands, as a call that layers can read and count. It is never sent as one. */
export function providerCall(raw: Json, id: string): ToolCall {
  const name = String(raw.name ?? raw.type).replace(/_call$/, '')
  return linked({ id, name, input: readable(raw) }, RUN_BY_PROVIDER)
}

export const isProviderCall = (call: ToolCall) => rawOf<unknown>(call) === RUN_BY_PROVIDER

/** Gives each tool's result the name of its call, which the formats leave out and layers go by. */
export function nameResults(messages: Message[]): void {
  const names = new Map<string, string>()
  for (const message of messages) {
    if (message.role === 'assistant') for (const { id, name } of message.toolCalls ?? []) names.set(id, name)
    else if (message.role === 'tool') message.name = names.get(message.toolCallId)
  }
}
