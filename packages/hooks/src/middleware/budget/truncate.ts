import { type Message, textOf } from '../../core/messages.js'
import { PLACEHOLDER } from '../../detect/placeholder.js'
import { callsOf } from '../meter.js'

const MARK = '…[truncated]…'

/** Below this, a shortened text is little more than its mark. */
const SHORTEST = 20

/** How far from a cut to look for what it would split. Twice the longest run that is kept whole. */
const REACH = 256

/** A character of a number, an address or a key. A space counts before a digit: `138 0013 8000`. */
const RUN = '(?:[-\\w@.+%:()＠．－\\p{Nd}\\p{Cf}]|\\s(?=[(\\p{Nd}]))'

/** Half a phone number would get past a later `pii`, so a cut falls only between these units. */
const UNIT = new RegExp(
  `${PLACEHOLDER.source}|(?<!${RUN})${RUN}{1,128}(?!${RUN})|\\p{Nd}{1,32}|[^]\\p{M}*`,
  'gu',
)

const sizeOfOne = (message: Message) => textOf(message).length + callsOf(message).length

/** The characters of text and tool calls. */
export const sizeOf = (messages: readonly Message[]) =>
  messages.reduce((sum, message) => sum + sizeOfOne(message), 0)

/** Moves a cut that would split a unit to the start of that unit, or to its end. */
function between(text: string, at: number, toEnd?: boolean): number {
  let start = Math.max(0, at - REACH)
  for (const unit of text.slice(start, at + REACH).match(UNIT) ?? []) {
    if (start + unit.length > at) return toEnd && start < at ? start + unit.length : start
    start += unit.length
  }
  return at
}

function shorten(text: string, size: number): string {
  if (text.length <= size) return text
  const half = (size - MARK.length) >> 1
  return text.slice(0, between(text, half)) + MARK + text.slice(between(text, text.length - half, true))
}

/** Changes each text that may be shortened. Providers check reasoning against its signature, so it stays. */
function mapTexts(message: Message, change: (text: string) => string): Message {
  if (message.role === 'system') return message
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

/**
 * Fits a conversation into `limit` characters: drops its oldest whole turns, then the middle of its largest
 * texts. Gives nothing if what must stay is too much.
 */
export function truncate(messages: readonly Message[], limit: number): Message[] | undefined {
  let excess = sizeOf(messages) - limit
  const newest = messages.findLastIndex((message) => message.role === 'user')
  let keeping = false
  const kept = messages.filter((message, index) => {
    keeping ||= index >= newest || (excess <= 0 && message.role === 'user')
    if (keeping || message.role === 'system') return true
    excess -= sizeOfOne(message)
    return false
  })
  if (excess <= 0) return kept

  const lengths: number[] = []
  for (const message of kept) {
    mapTexts(message, (text) => {
      lengths.push(text.length)
      return text
    })
  }
  // The longest texts come down to one size, until that size is no less than the next text's.
  let room = -excess
  for (const [index, length] of lengths.sort((a, b) => b - a).entries()) {
    room += length
    const size = Math.floor(room / (index + 1))
    if (size >= Math.max(lengths[index + 1] ?? 0, SHORTEST)) {
      return kept.map((message) => mapTexts(message, (text) => shorten(text, size)))
    }
  }
}
