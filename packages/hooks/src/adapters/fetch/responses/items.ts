import { readCall } from '../wire/calls.js'
import { type Json, listOf, textIn } from '../wire/json.js'
import type { GuardedPiece, Piece, TextPiece, Turn } from '../wire/turn.js'
import { channelOf, kindOf, toFunctionCall, toPart } from './parts.js'

/** One item of an assistant's turn in a request. */
export function readItem(item: Json): Piece[] {
  if (item.type === 'function_call') {
    const text = textIn(item.arguments, 'arguments')
    return [{ type: 'call', call: readCall(item.call_id, item.name, { raw: item, text }) }]
  }
  if (item.type !== 'reasoning' && item.role !== 'assistant') return [{ type: 'other', raw: item }]
  const type = channelOf(item)
  if (typeof item.content === 'string') return [{ type, text: item.content, parent: item }]
  const parts = [...listOf(item.summary, 'summary'), ...listOf(item.content, 'content')]
  // Reasoning that only the provider can read has no parts.
  if (!parts.length) return [{ type, text: '', parent: item }]
  return parts.map((raw) => ({ type, text: textIn(raw[kindOf(raw, type).field], 'text'), raw, parent: item }))
}

/** The item that holds these pieces. */
function writeItem(pieces: (TextPiece & { isChanged: boolean })[], parent: Json): Json {
  if (typeof parent.content === 'string') return { ...parent, content: pieces[0]?.text }
  const item: Json = {
    ...parent,
    ...(parent.summary && { summary: [] }),
    ...(parent.content && { content: [] }),
  }
  for (const piece of pieces) {
    if (!piece.raw && !piece.text) continue
    // The client's `parse` helper adds `parsed`, a copy of the text that no guard has read.
    const { parsed: _, ...fields } = piece.raw ?? {}
    const { list } = kindOf(piece.raw, piece.type)
    item[list] = [...(item[list] ?? []), toPart(piece, piece.text, fields)]
  }
  return item
}

const isText = (piece: GuardedPiece): piece is Extract<GuardedPiece, TextPiece> =>
  piece.type === 'text' || piece.type === 'reasoning'

const isProviderRun = (item: Json | undefined) => /_call$/.test(item?.type) && item?.type !== 'function_call'

/**
 * Makes the provider read a turn as we send it, and not its own copy. OpenAI refuses stored reasoning without the
 * stored item after it and the other way round, so all ids go, except those that its own tools need.
 */
const withoutStoredCopies = (items: Json[]) =>
  items.flatMap((item, index) => {
    const { id: _, encrypted_content: __, ...inline } = item
    if (item.type !== 'reasoning') return item.role || item.type === 'function_call' ? inline : item
    if (isProviderRun(items.slice(index).find(({ type }) => type !== 'reasoning'))) return item
    // Providers that show their reasoning in full take it back as text.
    return item.content?.length ? inline : []
  })

/** A turn's items for a request. */
export function writeItems(turn: Turn): Json[] {
  const texts = turn.pieces.filter(isText)
  const items = turn.pieces.flatMap((piece): Json | [] => {
    if (piece.type === 'call') return toFunctionCall(piece.call)
    if (piece.type === 'other') return piece.raw
    const { parent, text } = piece
    if (!parent) return piece.type === 'text' ? { role: 'assistant', content: text } : []
    const siblings = texts.filter((other) => other.parent === parent)
    return siblings[0] === piece ? writeItem(siblings, parent) : []
  })
  // Items that a cache or a fallback model gave have ids that the provider never stored.
  const isForeign = items.some(({ id }) => String(id).includes(OWN_ID))
  return isForeign || turn.isChanged || turn.standing.isStale() ? withoutStoredCopies(items) : items
}

/** Part of every id that we make up. */
export const OWN_ID = '_stockpilot'
