import type { AssistantMessage, Message, ToolCall } from '../../../core/messages.js'
import type { Channel } from '../../../core/model.js'
import { withoutCopies } from '../../../host/copies.js'
import type { Block } from '../../../host/relay.js'
import { fits, type Seal, sealOf, shareOut } from '../../../host/seal.js'
import { type Standing, standingIn } from '../../../host/standing.js'
import { isProviderCall, providerCall } from './calls.js'
import { type Json, linked, rawOf } from './json.js'
import { readable, withReadable } from './opaque.js'

export interface TextPiece extends Block {
  /** The provider's block. Absent for text that a layer made. */
  raw?: Json
  /** The item that holds the block, in a format that has both. */
  parent?: Json
  /** Recognises the text that the provider signed, if the client was shown another. */
  seal?: Seal
}

interface CallPiece {
  type: 'call'
  call: ToolCall
}

export interface OtherPiece {
  type: 'other'
  raw: Json
  /** The call that stands for it among our messages. */
  callId?: string
}

/** One part of what a model said in a turn, in any format. */
export type Piece = TextPiece | CallPiece | OtherPiece

const textsOf = (pieces: Piece[], type: Channel) =>
  pieces.filter((piece): piece is TextPiece => piece.type === type)

const joined = (pieces: Piece[], type: Channel) =>
  textsOf(pieces, type).reduce((text, piece) => text + piece.text, '')

/** An assistant's turn as our messages, with every text where the guards read it. `writeTurns` undoes it. */
export function readTurn(pieces: Piece[], raw: Json): Message[] {
  const toolCalls = pieces.flatMap((piece, index) => {
    if (piece.type === 'call') return piece.call
    if (piece.type !== 'other' || !Object.keys(readable(piece.raw)).length) return []
    piece.callId = `${piece.raw.id ?? piece.raw.tool_use_id ?? 'block'}_${index}`
    return providerCall(piece.raw, piece.callId)
  })
  const reasoning = joined(pieces, 'reasoning')
  const message: AssistantMessage = {
    role: 'assistant',
    content: joined(pieces, 'text'),
    providerData: linked({}, pieces),
  }
  if (reasoning) message.reasoning = reasoning
  if (toolCalls.length) message.toolCalls = toolCalls
  const results = toolCalls
    .filter(isProviderCall)
    .map(({ id, name }): Message => ({ role: 'tool', toolCallId: id, name, content: 'Run by the provider.' }))
  return [linked(message, raw), ...results]
}

export type GuardedPiece = (TextPiece & { isChanged: boolean }) | CallPiece | OtherPiece

/** An assistant's turn as the guards left it. */
export interface Turn {
  role: 'assistant'
  pieces: GuardedPiece[]
  /** The client's message. Its `content` is unguarded: it only shows the shape to write. */
  raw: Json | undefined
  /** A guard has changed its text or reasoning. */
  isChanged: boolean
  standing: Standing
}

/** Shares out the message's text or reasoning among the pieces that it came from. */
function fill(text: string, pieces: TextPiece[], { isCurrent }: Standing): GuardedPiece[] {
  const [only] = pieces
  if (!only) return []
  if (pieces.length === 1 && only.text === text && !only.seal) return [{ ...only, isChanged: false }]
  const seals = pieces.map((piece) => piece.seal ?? sealOf(piece.text))
  const isSigned = isCurrent && pieces.some((piece) => piece.raw?.signature)
  const texts = shareOut(text, seals, { isSigned })
  return pieces.map((piece, index) => {
    const text = texts[index] as string
    const isChanged = piece.seal || isSigned ? !fits(text, seals[index] as Seal) : text !== piece.text
    return { ...piece, text, isChanged, raw: piece.raw && isChanged ? withoutCopies(piece.raw) : piece.raw }
  })
}

function writeTurn(message: AssistantMessage, standing: Standing): Turn {
  const { content, reasoning = '', toolCalls = [] } = message
  const original = [...(rawOf<Piece[]>(message.providerData) ?? [])]
  if (reasoning && !textsOf(original, 'reasoning').length) original.unshift({ type: 'reasoning', text: '' })
  if (content && !textsOf(original, 'text').length) original.push({ type: 'text', text: '' })
  const filled = {
    text: fill(content, textsOf(original, 'text'), standing),
    reasoning: fill(reasoning, textsOf(original, 'reasoning'), standing),
  }
  const isChanged = [...filled.text, ...filled.reasoning].some(
    (piece) => 'isChanged' in piece && piece.isChanged,
  )

  const said = original.flatMap((piece): GuardedPiece | [] => {
    if (piece.type === 'call') return []
    if (piece.type !== 'other') return filled[piece.type].shift() ?? []
    if (!piece.callId) return piece
    const call = toolCalls.find(({ id }) => id === piece.callId)
    return call ? { type: 'other', raw: withReadable(piece.raw, call.input) } : []
  })
  const calls = toolCalls.flatMap((call): CallPiece | [] =>
    isProviderCall(call) ? [] : { type: 'call', call },
  )
  const raw = rawOf(message)
  return {
    role: 'assistant',
    pieces: [...said, ...calls],
    raw: raw && isChanged ? { ...withoutCopies(raw), content: raw.content } : raw,
    isChanged,
    standing,
  }
}

/** Our messages, with each of the assistant's as a turn again. */
export function writeTurns(messages: readonly Message[]): (Exclude<Message, AssistantMessage> | Turn)[] {
  const standingAt = standingIn(messages)
  let providerCallIds: string[] = []
  return messages.flatMap((message, index) => {
    if (message.role === 'tool' && providerCallIds.includes(message.toolCallId)) return []
    if (message.role !== 'assistant') return message
    providerCallIds = message.toolCalls?.filter(isProviderCall).map(({ id }) => id) ?? []
    const turn = writeTurn(message, standingAt(index))
    return turn.pieces.length ? turn : []
  })
}
