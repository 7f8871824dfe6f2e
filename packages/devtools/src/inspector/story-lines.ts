import type { Language } from '@stockpilot/hooks'
import { explain, titleOf } from '../notes/explain'
import { isNotable } from '../recording/outcome'
import type { Recording } from '../recording/recording'
import type { Span } from '../recording/span'

export interface StoryLine {
  span: Span
  sentence: string
  /** When it happened, and each time that it happened again. */
  seqs: number[]
}

/**
 * `deeds` is what hooks and calls did beyond passing, in order; one that is repeated is told once.
 * `asides` has the last word of each layer that only passed, such as a cache that missed.
 */
export function storyOf({ steps, layers }: Recording, language: Language) {
  const deeds = new Map<string, StoryLine>()
  const lastNoted = new Map<string | undefined, { span: Span; seq: number }>()
  const acted = new Set<string | undefined>()
  for (const { kind, span, event } of steps) {
    if (!span || !['hook', 'leave', 'return'].includes(kind)) continue
    if (span.end?.reason) lastNoted.set(span.start.layer, { span, seq: event.seq })
    if (!isNotable(span)) continue
    const sentence = explain(span, language)
    const key = titleOf(span) + sentence
    const line = deeds.get(key) ?? { span, sentence, seqs: [] }
    line.seqs.push(event.seq)
    deeds.set(key, line)
    acted.add(span.start.layer)
  }
  const asides = layers.flatMap(({ id }): StoryLine[] => {
    const last = acted.has(id) ? undefined : lastNoted.get(id)
    return last ? [{ span: last.span, sentence: explain(last.span, language), seqs: [last.seq] }] : []
  })
  return { deeds: [...deeds.values()], asides }
}
