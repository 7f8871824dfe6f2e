import { joinChunks } from './recording'
import type { Span } from './span'
import { diffText } from './text-diff'
import { asText } from './values'

/** What went into a filter and what came out. `held` went in too, but the filter had not let it out by its end. */
export function filterTexts({ end, chunks }: Span): { before: string; after: string; held: string } {
  const input = end?.before ? asText(end.before) : joinChunks(chunks, 'before')
  const after = end?.after === undefined ? joinChunks(chunks, 'after') : asText(end.after)
  if (end && !end.error) return { before: input, after, held: '' }
  if (input.startsWith(after)) return { before: after, after, held: input.slice(after.length) }
  // Up to the last chunk that let something out, the held text is what the output's end does not account for.
  const answered = joinChunks(chunks, 'before', chunks.findLast((chunk) => chunk.after)?.seq)
  const last = diffText(answered, after).at(-1)
  const read = answered.length - (last?.kind === 'removed' ? last.text.length : 0)
  return { before: input.slice(0, read), after, held: input.slice(read) }
}
