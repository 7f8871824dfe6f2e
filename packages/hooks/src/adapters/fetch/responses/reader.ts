import type { FinishReason } from '../../../core/model.js'
import type { Reader } from '../wire/format.js'
import type { Json } from '../wire/json.js'
import type { Reply } from '../wire/reply.js'
import type { TextPiece } from '../wire/turn.js'
import { channelOf, kindOf, PARTS } from './parts.js'

/** The type of part that each delta event belongs to. */
const DELTAS = new Map(
  Object.entries(PARTS).map(([type, kind]) => [`response.${kind.textEvent}.delta`, type]),
)

const isSaid = ({ type }: Json) => type === 'message' || type === 'reasoning'

const isProviderRun = ({ type }: Json) => type.endsWith('_call') && type !== 'function_call'

function reasonOf({ status = 'completed', incomplete_details: details }: Json): FinishReason {
  if (status === 'completed') return 'stop'
  if (status !== 'incomplete') return 'error'
  return details?.reason === 'content_filter' ? 'content-filter' : 'length'
}

interface OpenItem {
  /** Brought up to date when the item ends. */
  raw: Json
  /** Its parts so far, by list and index. */
  pieces: Map<string, TextPiece>
  isDone?: boolean
}

/** Reads OpenAI's Responses. */
export class ResponsesReader implements Reader {
  readonly #items: OpenItem[] = []

  constructor(readonly reply: Reply) {}

  event(data: Json): void {
    const { type, output_index: index = 0 } = data
    const partType = DELTAS.get(type)
    if (partType) {
      const part = { type: partType }
      const item = this.#item(index, {
        type: kindOf(part, 'text').channel === 'text' ? 'message' : 'reasoning',
      })
      this.reply.write(this.#piece(item, part, data.summary_index ?? data.content_index ?? 0), data.delta)
    } else if (type === 'response.output_item.added') this.#item(index, data.item)
    else if (type === 'response.output_item.done') this.#endItem(index, data.item)
    else if (/^response\.(completed|incomplete|failed)$/.test(type)) this.whole(data.response)
    else if (data.response) this.reply.head = data.response
    else if (type?.startsWith('response.'))
      this.reply.progress(typeof data.delta === 'string' ? data.delta : undefined)
  }

  whole(response: Json): void {
    this.reply.head = response
    for (const [index, item] of (response.output ?? []).entries()) this.#endItem(index, item)
    this.reply.reason = response.output || response.status ? reasonOf(response) : 'error'
  }

  #item(index: number, raw: Json): OpenItem {
    const known = this.#items[index]
    if (known) return known
    const item = { raw, pieces: new Map() }
    this.#items[index] = item
    if (isProviderRun(raw)) this.reply.startTool(raw.id, raw)
    else this.reply.progress()
    return item
  }

  #piece(item: OpenItem, part: Json, index: number): TextPiece {
    const type = channelOf(item.raw)
    const key = kindOf(part, type).list + index
    const piece =
      item.pieces.get(key) ?? this.reply.open({ type, raw: { type: part.type }, parent: item.raw })
    item.pieces.set(key, piece)
    return piece
  }

  /** Takes whatever of the item has not come as deltas. */
  #endItem(index: number, raw: Json): void {
    const { reply } = this
    const item = this.#item(index, raw)
    if (item.isDone) return
    item.isDone = true
    Object.assign(item.raw, raw)
    if (raw.type === 'function_call')
      reply.call({ id: raw.call_id, name: raw.name, text: raw.arguments ?? '', raw })
    else if (isSaid(raw)) this.#endParts(item)
    else {
      reply.other(raw)
      if (isProviderRun(raw)) reply.endTool(raw.id, raw)
    }
  }

  #endParts(item: OpenItem): void {
    const { raw } = item
    for (const [index, part] of [...(raw.summary ?? []).entries(), ...(raw.content ?? []).entries()]) {
      const piece = this.#piece(item, part, index)
      piece.raw = part
      this.reply.write(piece, part[kindOf(part, piece.type).field]?.slice(piece.text.length))
    }
    // Reasoning that only the provider can read has no parts.
    if (!item.pieces.size) this.reply.open({ type: channelOf(raw), parent: raw })
  }
}
