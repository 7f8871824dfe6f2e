import type { SharedV4ProviderOptions } from '@ai-sdk/provider'
import type { AssistantMessage, ToolCall } from '../../core/messages.js'
import type { Channel } from '../../core/model.js'
import { fits, type Seal, shareOut } from '../../host/seal.js'
import type { Standing } from '../../host/standing.js'
import { hasField, withoutFields, withoutText } from './provider-fields.js'
import type { AssistantPart } from './source.js'
import { withoutStoredCopies } from './stored-copies.js'

type TextSlot = { type: Channel; seal: Seal; providerOptions?: SharedV4ProviderOptions; source?: number }

/** The place of one part in an assistant message. `source` is an index into the host's own message. */
export type Slot =
  | TextSlot
  | { type: 'tool-call'; id: string; providerExecuted?: boolean }
  | { type: 'custom'; kind: `${string}.${string}`; providerOptions?: SharedV4ProviderOptions }
  | { type: 'file'; source: number }

/** An assistant message's `providerData`: the order of its parts and their signatures, and none of its text. */
export interface Layout {
  version: 1
  slots: Slot[]
}

const slotsOf = (data: unknown): Slot[] => {
  const layout = data as Partial<Layout> | undefined
  return layout?.version === 1 && Array.isArray(layout.slots) ? layout.slots : []
}

const isSigned = (slot: TextSlot) => hasField(slot.providerOptions, 'signature')

/** Shares out the message's text and reasoning, as the guards left them, among the slots. */
function fill(message: AssistantMessage, slots: Slot[], { isCurrent }: Standing): Map<TextSlot, string> {
  const texts = new Map<TextSlot, string>()
  for (const type of ['reasoning', 'text']) {
    const text = (type === 'text' ? message.content : message.reasoning) ?? ''
    const own = slots.filter((slot): slot is TextSlot => slot.type === type)
    const seals = own.map((slot) => slot.seal)
    const blocks = shareOut(text, seals, { isSigned: isCurrent && own.some(isSigned) })
    for (const [index, slot] of own.entries()) texts.set(slot, blocks[index] as string)
  }
  return texts
}

/** Rebuilds the parts of an assistant message. `sources` are the parts that the host sent, if it did. */
export function toAssistantParts(
  message: AssistantMessage,
  sources: AssistantPart[],
  standing: Standing,
): AssistantPart[] {
  const slots = slotsOf(message.providerData)
  const texts = fill(message, slots, standing)
  const changed = [...texts].some(([slot, text]) => !fits(text, slot.seal))
  const calls = new Map(message.toolCalls?.map((call) => [call.id, call]))

  const callPart = ({ id, name, input, problem, providerData }: ToolCall): AssistantPart => {
    const options = providerData as SharedV4ProviderOptions | undefined
    calls.delete(id)
    return {
      type: 'tool-call',
      toolCallId: id,
      toolName: name,
      // Providers refuse a conversation in which a call's arguments are not an object.
      input: problem ? {} : (input ?? {}),
      providerOptions: changed ? withoutText(options) : options,
    }
  }

  const textPart = (slot: TextSlot): AssistantPart | [] => {
    const text = texts.get(slot) as string
    let { providerOptions } = slot
    if (!fits(text, slot.seal)) {
      if (!text) return []
      // A signature over other words would make the provider refuse the whole request.
      providerOptions = withoutText(withoutFields(providerOptions, ['signature']))
    }
    const source = sources[slot.source ?? -1]
    if (source?.type === 'file') return { ...source, data: { type: 'text', text } }
    return text || providerOptions ? { type: slot.type, text, providerOptions } : []
  }

  const unplaced = (type: Channel, text?: string) =>
    text && !slots.some((slot) => slot.type === type) ? [{ type, text }] : []

  // Calls that the stack answered itself have no slots. Then all go last, in the model's order.
  const placesCalls = [...calls.keys()].every((id) => slots.some((slot) => 'id' in slot && slot.id === id))
  const placed = slots.flatMap((slot): AssistantPart | [] => {
    if (slot.type === 'file') return sources[slot.source] ?? []
    if (slot.type === 'custom')
      return changed ? { ...slot, providerOptions: withoutText(slot.providerOptions) } : slot
    if (slot.type !== 'tool-call') return texts.has(slot) ? textPart(slot) : []
    const call = (placesCalls || slot.providerExecuted) && calls.get(slot.id)
    return call ? { ...callPart(call), ...(slot.providerExecuted && { providerExecuted: true }) } : []
  })
  // Reasoning leads, and text comes before the calls, where the layout has no place for them.
  const lead = placed.findIndex((part) => part.type !== 'reasoning')
  placed.splice(lead < 0 ? placed.length : lead, 0, ...unplaced('text', message.content))
  const parts = [...unplaced('reasoning', message.reasoning), ...placed, ...[...calls.values()].map(callPart)]
  return changed || standing.isStale() ? withoutStoredCopies(parts) : parts
}
