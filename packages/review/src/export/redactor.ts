import { createRedactor } from '@stockpilot/hooks'
import type { StackJson } from '@stockpilot/hooks/stack'
import { type MarkedText, marksAt, placeholderMarks, segmentsOf } from '../run/marks.js'
import { detectionOf } from '../run/personal-data.js'

export interface Redactor {
  text(text: string): string
  /** Keeps the highlights on their words, and highlights each mask. */
  marked(text: MarkedText): MarkedText
}

/**
 * Makes the redactor for a whole review. A value found in any of `texts` is masked everywhere: an answer, or a
 * comment on another case, may repeat a passport number without the words that gave it away.
 */
export function redactorFor(stacks: readonly StackJson[], texts: Iterable<string | undefined>): Redactor {
  const redact = createRedactor(detectionOf(stacks)).learn([...new Set(texts)].filter(Boolean))
  const done = new Map<string, string>()
  function text(plain: string): string {
    if (!done.has(plain)) done.set(plain, redact(plain))
    return done.get(plain) as string
  }
  function marked(plain: MarkedText): MarkedText {
    const masked = text(plain.text)
    if (masked === plain.text) return plain
    const segments = segmentsOf(plain)
    const moved = (['matched', 'added'] as const).flatMap((kind) => {
      const parts = segments.filter((segment) => segment.kind === kind).map((segment) => text(segment.text))
      return marksAt(kind, masked, parts)
    })
    return { text: masked, marks: [...placeholderMarks(masked), ...moved] }
  }
  return { text, marked }
}

const WITHHELD = '[WITHHELD]'

/** For a case whose personal data no guard could find: nothing of its text is safe to show. */
export const withholder: Redactor = {
  text: () => WITHHELD,
  marked: () => ({ text: WITHHELD, marks: placeholderMarks(WITHHELD) }),
}
