import type { FinishReason } from '../../../core/model.js'
import { parseArguments } from '../../../host/arguments.js'
import { isFailedFinish } from '../../../host/finish.js'
import type { Reader } from '../wire/format.js'
import type { Json } from '../wire/json.js'
import type { Reply } from '../wire/reply.js'
import type { TextPiece } from '../wire/turn.js'

const REASONS: Record<string, FinishReason> = {
  end_turn: 'stop',
  stop_sequence: 'stop',
  tool_use: 'tool-calls',
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
  refusal: 'content-filter',
}

interface OpenBlock {
  raw: Json
  /** For text and thinking. */
  piece?: TextPiece
  /** A tool's arguments so far. */
  json: string
}

const withoutNulls = (fields: Json = {}) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null))

/** Reads Anthropic's Messages. */
export class AnthropicReader implements Reader {
  readonly #open = new Map<number, OpenBlock>()

  constructor(readonly reply: Reply) {}

  event(data: Json): void {
    const { type, index } = data
    if (type === 'content_block_delta') this.#delta(index, data.delta)
    else if (type === 'content_block_start') this.#start(index, data.content_block)
    else if (type === 'content_block_stop') this.#stop(index)
    else if (type === 'message_start') this.#message(data.message)
    else if (type === 'message_delta') {
      const { type: _, delta, usage, ...fields } = data
      const { head, extras } = this.reply
      Object.assign(extras, { delta, fields })
      Object.assign(head, delta, { usage: { ...head.usage, ...withoutNulls(usage) } })
      this.#end()
    }
  }

  whole(message: Json): void {
    this.#message(message)
    if (message.content) this.#end()
  }

  #message({ content = [], ...head }: Json): void {
    this.reply.head = head
    for (const block of content) {
      this.#start(-1, block)
      this.#stop(-1)
    }
  }

  #end(): void {
    const reason = this.reply.head.stop_reason ?? 'end_turn'
    // A block that the token limit cut short has no event to end it.
    for (const index of [...this.#open.keys()]) this.#stop(index)
    this.reply.reason = isFailedFinish(reason) ? 'error' : (REASONS[reason] ?? 'other')
  }

  #start(index: number, raw: Json): void {
    const type = raw.type === 'thinking' ? 'reasoning' : raw.type === 'text' ? 'text' : undefined
    const piece = type && this.reply.open({ type, raw })
    this.#open.set(index, { raw, piece, json: '' })
    if (piece) this.reply.write(piece, raw.text ?? raw.thinking)
    else this.reply.progress()
  }

  #delta(index: number, { type, ...delta }: Json): void {
    const block = this.#open.get(index)
    if (!block) return
    const { raw, piece } = block
    if (piece && (type === 'text_delta' || type === 'thinking_delta'))
      this.reply.write(piece, delta.text ?? delta.thinking)
    else if (type === 'citations_delta') raw.citations = [...(raw.citations ?? []), delta.citation]
    else if (type === 'input_json_delta') {
      block.json += delta.partial_json
      this.reply.progress(delta.partial_json)
    } else Object.assign(raw, delta)
  }

  #stop(index: number): void {
    const { reply } = this
    const block = this.#open.get(index)
    this.#open.delete(index)
    if (!block || block.piece) return
    const { raw, json } = block
    const text = json || JSON.stringify(raw.input ?? {})
    if (raw.type === 'tool_use') {
      reply.call({ id: raw.id, name: raw.name, text, raw })
      return
    }
    if (json) raw.input = parseArguments(json).input
    reply.other(raw)
    if (raw.type.endsWith('_tool_use')) reply.startTool(raw.id, raw)
    else if (raw.tool_use_id) reply.endTool(raw.tool_use_id, raw)
  }
}
