import { isDocument } from '../../core/documents.js'
import { type Message, questionRange, textOf } from '../../core/messages.js'
import { callsOf } from '../meter.js'
import { fairSize, markOf, sum } from './records.js'
import { shorten } from './shorten.js'

/** Below this, a shortened text is little more than its mark. */
const SHORTEST = 20

/**
 * Before any earlier turn is dropped, its long texts come down to these shares of the limit, step by step.
 * The steps are few and fixed, so that one request starts like the last and a provider's prompt cache hits.
 */
const STEPS = [
  { toolResult: Infinity, other: Infinity },
  { toolResult: 1 / 2, other: 1 / 2 },
  { toolResult: 1 / 4, other: 1 / 4 },
  { toolResult: 1 / 32, other: 1 / 4 },
]

/** An earlier text this short stays whole or goes with its turn. */
const ORDINARY_LENGTH = 250

/** Turns are dropped this share of the limit at a time, for the same cache. */
const BLOCK = 1 / 4

const sizeOfOne = (message: Message) => textOf(message).length + callsOf(message).length

/** The characters of text and tool calls. */
export const sizeOf = (messages: readonly Message[]) => sum(messages.map(sizeOfOne))

/** Changes each text that may be shortened. Providers check reasoning against its signature, so it stays. */
function mapTexts(message: Message, change: (text: string) => string): Message {
  const { content } = message
  const copy = {
    ...message,
    content:
      typeof content === 'string'
        ? change(content)
        : content.map((part) => (part.type === 'text' ? { ...part, text: change(part.text) } : part)),
  } as Message
  if (copy.role === 'assistant') {
    const revive = (_: string, value: unknown) => (typeof value === 'string' ? change(value) : value)
    copy.toolCalls &&= copy.toolCalls.map((call) => ({
      ...call,
      input: JSON.parse(JSON.stringify(call.input ?? null), revive),
    }))
  }
  return copy
}

function lengthsIn(message: Message): number[] {
  const lengths: number[] = []
  mapTexts(message, (text) => {
    lengths.push(text.length)
    return text
  })
  return lengths
}

/** The longest that each text of a message may be. A message with no entry is dropped. */
type Plan = Map<Message, number>

const sizeAt = (message: Message, longest: number) => {
  const size = sizeOfOne(message)
  return size <= longest
    ? size
    : size - sum(lengthsIn(message).map((length) => Math.max(0, length - longest)))
}

const sizeOfPlan = (plan: Plan) => sum([...plan].map(([message, longest]) => sizeAt(message, longest)))

/** Fits the earlier turns: shortens their long texts, then drops the oldest. */
function planHistory(history: Message[], room: number, limit: number): Plan {
  let plan: Plan = new Map()
  let excess = 0
  for (const { toolResult, other } of STEPS) {
    const longest = ({ role }: Message) =>
      Math.max(Math.floor(limit * (role === 'tool' ? toolResult : other)), ORDINARY_LENGTH)
    plan = new Map(history.map((message) => [message, longest(message)]))
    excess = sizeOfPlan(plan) - room
    if (excess <= 0) return plan
  }
  const target = Math.ceil(excess / (limit * BLOCK)) * limit * BLOCK
  const lastTurn = history.findLast(({ role }) => role === 'user')
  let dropped = 0
  for (const [message, longest] of plan) {
    if (message.role === 'user' && dropped >= (message === lastTurn ? excess : target)) break
    dropped += sizeAt(message, longest)
    plan.delete(message)
  }
  return plan
}

/** Keeps the first documents that fit, and tells the model of the rest. */
function fitDocuments(documents: Message[], room: number): { kept: Message[]; notice: Message[] } {
  if (sizeOf(documents) <= room) return { kept: documents, notice: [] }
  const noticeOf = (missing: number) => markOf(missing, documents.length, 'documents')
  let free = room - noticeOf(documents.length).length
  const kept = documents.filter((document) => {
    free -= sizeOfOne(document)
    return free >= 0
  })
  return {
    kept,
    notice: [{ role: 'user', content: noticeOf(documents.length - kept.length), isContext: true }],
  }
}

/**
 * Fits a conversation into `limit` characters. System messages stay, and the question is served first. Documents,
 * earlier turns and this turn's tool results then share the rest, so that no one of them pushes out the others.
 * Gives nothing if what must stay is too much.
 */
export function truncate(request: readonly Message[], limit: number) {
  // Copies, because a plan tells messages apart by identity and a request may hold one twice.
  const messages = request.map((message) => ({ ...message }))
  const talk = messages.filter((message) => message.role !== 'system' && !isDocument(message))
  const { start, end } = questionRange(talk)
  const turnStart = start < end ? start : 0
  const turn = talk.slice(turnStart)
  const documents: Message[] = messages.filter(isDocument)

  let room = limit - sizeOf(messages.filter(({ role }) => role === 'system'))
  const question = Math.min(sizeOf(talk.slice(start, end)), room * 0.75)
  const { kept, notice } = fitDocuments(documents, Math.max(room - sizeOf(talk), (room - question) / 2))
  room -= sizeOf(kept) + sizeOf(notice)
  const turnShare = Math.min(sizeOf(turn), (room + question) / 2)
  const plan = planHistory(talk.slice(0, turnStart), room - turnShare, limit)
  const dropped = turnStart - plan.size

  const lengths = turn.flatMap(lengthsIn)
  const longest = fairSize(lengths, room - sizeOfPlan(plan) - (sizeOf(turn) - sum(lengths)))
  if (longest < SHORTEST) return
  for (const message of turn) plan.set(message, longest)

  const whole = new Set(kept)
  const fitted = messages.flatMap((message, index): Message | Message[] => {
    const size = message.role === 'system' || whole.has(message) ? Infinity : plan.get(message)
    if (size === undefined) return message === documents.at(-1) ? notice : []
    return sizeOfOne(message) <= size
      ? (request[index] as Message)
      : mapTexts(message, (text) => shorten(text, size))
  })
  return { messages: fitted, dropped, droppedDocuments: documents.length - kept.length }
}
