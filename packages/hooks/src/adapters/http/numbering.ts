import { textOf, type UserMessage } from '../../core/messages.js'
import { PLACEHOLDER } from '../../detect/placeholder.js'
import { mapData } from '../../middleware/pii/data.js'
import type { Receipt } from './receipts.js'

/**
 * A browser's `pii` numbers its placeholders afresh on each run, so they change when the app drops old turns.
 * This follows a conversation's questions: at any point, `id` differs once an earlier one has been dropped.
 */
export class Numbering {
  #questions = 0
  readonly #placeholders = new Set<string>()

  add(question: UserMessage): void {
    this.#questions++
    for (const [placeholder] of textOf(question).matchAll(PLACEHOLDER)) this.#placeholders.add(placeholder)
  }

  get id(): string {
    return `${this.#questions}.${this.#placeholders.size}`
  }
}

const unnumber = (text: string) => text.replace(PLACEHOLDER, (found) => found.replace(/_\d+]/, ']'))

/** A receipt from another numbering, with `[PHONE]` for each `[PHONE_2]`, which may now be another person's. */
export const withoutNumbers = ({ call, response, result, ...receipt }: Receipt): Receipt => ({
  ...receipt,
  call: { ...call, input: mapData(call.input, unnumber) },
  response: response?.reasoning ? { ...response, reasoning: unnumber(response.reasoning) } : response,
  result: typeof result === 'object' ? { ...result, content: unnumber(result.content) } : result,
})
