import type { Features } from './features.js'

export const Subject = { unknown: 0, investing: 1, probablyOther: 2, other: 3 } as const

const MAX_COUNTED_TERMS = 2
export const SITUATIONS = 4 * (MAX_COUNTED_TERMS + 1) * 2

/** Numbers the situations that a window is read in: what came before, its own investing terms, its language. */
export const situationOf = (
  subject: number,
  { investingTerms, isChinese }: Pick<Features, 'investingTerms' | 'isChinese'>,
) => (subject * (MAX_COUNTED_TERMS + 1) + Math.min(investingTerms, MAX_COUNTED_TERMS)) * 2 + Number(isChinese)

/** A text is about investing if it has a term of investing in this many tokens. */
const TOKENS_PER_TERM = 80
/** How many tokens without such terms make another subject likely, and sure. */
const FEW_TOKENS = 12
const MANY_TOKENS = 50

/** Follows whether a question and its answer so far are about investing: `Cut in half` depends on it. */
export class Topic {
  #tokens = 0
  #terms = 0

  get subject(): number {
    if (this.#terms && this.#terms * TOKENS_PER_TERM >= this.#tokens) return Subject.investing
    if (this.#tokens < FEW_TOKENS) return Subject.unknown
    return this.#tokens < MANY_TOKENS ? Subject.probablyOther : Subject.other
  }

  add({ tokens, investingTerms }: Features): void {
    this.#tokens += tokens.count
    this.#terms += investingTerms
  }

  copy(): Topic {
    const topic = new Topic()
    topic.#tokens = this.#tokens
    topic.#terms = this.#terms
    return topic
  }
}
