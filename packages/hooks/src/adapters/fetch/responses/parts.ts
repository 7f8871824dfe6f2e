import type { ToolCall } from '../../../core/messages.js'
import type { Channel } from '../../../core/model.js'
import { writeCall } from '../wire/calls.js'
import type { Json } from '../wire/json.js'
import type { TextPiece } from '../wire/turn.js'

interface PartKind {
  channel: Channel
  /** The item's list that holds such parts, and the part's field that holds the text. */
  list: 'content' | 'summary'
  field: 'text' | 'refusal'
  /** What the events of the part, and of its text, are called. */
  partEvent: string
  textEvent: string
}

const inContent = { list: 'content', partEvent: 'content_part' } as const

/** The parts of messages and reasoning items, by their type. */
export const PARTS = {
  output_text: { ...inContent, channel: 'text', field: 'text', textEvent: 'output_text' },
  refusal: { ...inContent, channel: 'text', field: 'refusal', textEvent: 'refusal' },
  reasoning_text: { ...inContent, channel: 'reasoning', field: 'text', textEvent: 'reasoning_text' },
  summary_text: {
    channel: 'reasoning',
    list: 'summary',
    field: 'text',
    partEvent: 'reasoning_summary_part',
    textEvent: 'reasoning_summary_text',
  },
} satisfies Record<string, PartKind>

/** A part of an unknown type is read as the usual one of its item. */
export const kindOf = (part: Json | undefined, channel: Channel): PartKind =>
  PARTS[part?.type as keyof typeof PARTS] ?? (channel === 'text' ? PARTS.output_text : PARTS.summary_text)

export const channelOf = (item: Json): Channel => (item.type === 'reasoning' ? 'reasoning' : 'text')

/** A piece's part with the given text and the provider's other `fields`. */
export function toPart({ type, raw }: TextPiece, text: string, fields: Json): Json {
  const usual = type === 'text' ? { type: 'output_text', annotations: [] } : { type: 'summary_text' }
  const isUsual = !raw || raw.type === usual.type
  return { ...(isUsual ? usual : { type: raw.type }), ...fields, [kindOf(raw, type).field]: text }
}

export function toFunctionCall(call: ToolCall): Json {
  const { raw, text } = writeCall(call)
  return { ...raw, type: 'function_call', call_id: call.id, name: call.name, arguments: text }
}
