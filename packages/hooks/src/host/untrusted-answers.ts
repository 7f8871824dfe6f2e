import { type Message, textOf } from '../core/messages.js'
import { sealOf } from './seal.js'

/** Answers that one host remembers. Past it, the oldest is forgotten. */
const MAX_ANSWERS = 50_000

const fingerprintOf = (text: string) => {
  const { length, hash } = sealOf(text.trim())
  return `${length}.${hash}`
}

const keyOf = (userId: string | undefined, question: Message | undefined, answer: string) =>
  `${fingerprintOf(question ? textOf(question) : '')} ${fingerprintOf(answer)} ${userId}`

/**
 * The answers that were written after a stranger's text, which may repeat its orders. Many apps keep only the
 * words of a turn, with neither the tool's result nor any mark of ours, so an answer is known by those words.
 */
export class UntrustedAnswers {
  /** Oldest first. */
  readonly #keys = new Set<string>()

  /** Remembers an answer to the last question in `messages`. */
  add(userId: string | undefined, messages: readonly Message[], answer: string): void {
    if (!answer.trim()) return
    const question = messages.findLast(({ role }) => role === 'user')
    const [oldest = ''] = this.#keys.add(keyOf(userId, question, answer))
    if (this.#keys.size > MAX_ANSWERS) this.#keys.delete(oldest)
  }

  /** The conversation with the mark back on each such answer. */
  mark(userId: string | undefined, messages: Message[]): Message[] {
    if (!this.#keys.size) return messages
    let question: Message | undefined
    return messages.map((message) => {
      if (message.role === 'user') question = message
      const isKnown = message.role === 'assistant' && this.#keys.has(keyOf(userId, question, message.content))
      return isKnown ? { ...message, isUntrusted: true } : message
    })
  }
}
