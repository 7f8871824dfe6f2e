import type { ToolCall } from '../../../core/messages.js'
import type { FinishReason, ModelPart, Usage } from '../../../core/model.js'
import { claimCallId } from '../../../host/call-ids.js'
import { providerCall, readCall } from './calls.js'
import { type Json, linked } from './json.js'
import { readable } from './opaque.js'
import type { OtherPiece, TextPiece } from './turn.js'

/** Calls to the client's tools are not among a reply's pieces: they come last, once the stack has admitted them. */
type Said = TextPiece | OtherPiece

/** The first characters of a block go out delta by delta, so that they need not wait for the rest of a burst. */
const UNMERGED_START = 24

/** All that a provider sent in one attempt, unfiltered. A format's reader fills it. */
export class Reply {
  /** The pieces whose parts the engine has been given. */
  readonly pieces: Said[] = []
  /** The response's own fields, such as its id, model and usage. */
  head: Json = {}
  /** Whatever else the format's reader keeps for its writer. */
  readonly extras: Json = {}
  /** Absent until the provider has ended its answer. */
  reason: FinishReason | undefined
  readonly #providerCalls = new Map<string, ToolCall>()
  readonly #callIds = new Set<string>()
  #queue: ({ type: 'piece'; piece: Said } | ModelPart)[] = []
  #block: TextPiece | undefined

  constructor(readonly headers: Headers) {}

  /** Begins a block of text or reasoning, and ends the one before. */
  open(block: Omit<TextPiece, 'text'>): TextPiece {
    if (this.#block) this.#block.ended = true
    this.#block = { ...block, text: '' }
    this.#queue.push({ type: 'piece', piece: this.#block })
    return this.#block
  }

  /** Deltas that arrive together become one part, so that the stack and the client handle them once. */
  write(block: TextPiece, text: unknown): void {
    if (typeof text !== 'string' || !text) return
    block.text += text
    const last = this.#queue.at(-1)
    if (last?.type === block.type && block.text.length > UNMERGED_START) last.text += text
    else this.#queue.push({ type: block.type, text })
  }

  /** The model is writing a tool's arguments, or reasoning in private. */
  progress(text?: string): void {
    this.#queue.push({ type: 'progress', text })
  }

  /** A call to one of the client's tools. Some providers give it no id. */
  call({ id = 'call', name, text, raw }: { id?: string; name: string; text: string; raw: Json }): void {
    const ownId = claimCallId(id, this.#callIds)
    this.#queue.push({ type: 'tool-call', ...readCall(ownId, name, { raw, text }) })
  }

  /** A whole block of any other kind. */
  other(raw: Json): void {
    this.#queue.push({ type: 'piece', piece: { type: 'other', raw } })
  }

  /** The provider starts a tool of its own. The engine never repeats a model call that has. */
  startTool(id: string, raw: Json): void {
    const call = providerCall(raw, id)
    this.#providerCalls.set(id, call)
    this.#queue.push({ type: 'tool-run', call })
  }

  endTool(id: string, raw: Json): void {
    const call = this.#providerCalls.get(id) ?? providerCall(raw, id)
    this.#providerCalls.set(id, call)
    this.#queue.push({ type: 'tool-run', call, result: { output: readable(raw) } })
  }

  /** Gives our parts for what has been read. A piece appears only once the parts before it have been taken. */
  *take(): Generator<ModelPart> {
    const queue = this.#queue
    this.#queue = []
    for (const entry of queue) {
      if (entry.type === 'piece') this.pieces.push(entry.piece)
      else yield entry
    }
  }

  /** Our last part. A stream that closed before the provider ended its answer is a failure. */
  finish(usage: Partial<Usage>): ModelPart {
    let reason = this.reason ?? 'error'
    // `cache` keeps only answers that ended in `stop`, and could give back nothing but their text.
    if (reason === 'stop' && this.#callIds.size) reason = 'tool-calls'
    else if (reason === 'stop' && this.pieces.some(isRich)) reason = 'other'
    return { type: 'finish', reason, usage, providerData: linked({}, this.pieces) }
  }
}

function isRich(piece: Said): boolean {
  if (piece.type === 'other') return !/reasoning|thinking/.test(piece.raw.type)
  return piece.type === 'text' && (piece.raw?.citations ?? piece.raw?.annotations)?.length > 0
}
