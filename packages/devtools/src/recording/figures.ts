import { answersOf, joinChunks, type Recording, spansOf } from './recording'
import type { Span } from './span'
import { asText, type Excerpt, excerptOf, fieldsOf, listOf, messageBlocks } from './values'

/** Where a figure stands in a source: a tool's result, a document, a message or the answer itself. */
export interface Source extends Excerpt {
  from: string
  tool?: string
}

/** A figure that `grounding` checked, at its place in the text that the reader got. */
export interface Figure {
  start: number
  end: number
  status: string
  operation?: string
  /** Where it was quoted from, or what it was worked out from. For an untraced one, what it probably misquotes. */
  sources: Source[]
  checkedBy: Span
}

function sourceOf(facts: unknown, hook: Span, recording: Recording): Source[] {
  const { from, index, tool, start, end } = fieldsOf(facts)
  const attempt = spansOf(recording, 'model').findLast(({ call }) => call === hook.call)
  const textsOf = (messages: unknown) => messageBlocks(messages).map(({ text }) => text)
  const documents = messageBlocks(hook.call?.start.before).filter(({ label }) => label === 'context')
  const texts: Record<string, string | undefined> = {
    answer: asText(fieldsOf(hook.start.before).text),
    context: documents[Number(index)]?.text,
    prompt: textsOf((attempt ?? hook.call)?.start.before)[Number(index)],
  }
  const inConversation = textsOf(recording.end?.after)[Number(index)]
  const excerpt = excerptOf(
    from === 'tool' || from === 'user' ? inConversation : texts[asText(from)],
    start,
    end,
  )
  return excerpt
    ? [{ ...excerpt, from: asText(from), tool: typeof tool === 'string' ? tool : undefined }]
    : []
}

/** Where `quote` stands in `shown`, given what came before it in the text that a hook saw. */
function placeIn(shown: string, { before, quote }: Excerpt): number {
  if (shown.startsWith(before + quote)) return before.length
  // A layer further out has moved the text, so the figure is found by its number among its like.
  let place = shown.indexOf(quote)
  for (let like = before.split(quote).length - 1; like > 0 && place >= 0; like--)
    place = shown.indexOf(quote, place + quote.length)
  return place
}

/** The figures of the run's answer that `grounding` checked, in order. */
export function figuresOf(recording: Recording): Figure[] {
  let offset = 0
  return answersOf(recording).flatMap((call) => {
    const shown = joinChunks(call.chunks, 'after')
    const base = offset
    offset += shown.length
    const checkOf = (span: Span) => span.end?.details?.find(({ code }) => code === 'grounding.checked')
    const hook = call.children.findLast(checkOf)
    if (!hook) return []
    return listOf(checkOf(hook)?.figures).flatMap((facts): Figure[] => {
      const { start, end, status, operation, source, operands, nearest } = fieldsOf(facts)
      const excerpt = excerptOf(fieldsOf(hook.start.before).text, start, end)
      const place = excerpt ? placeIn(shown, excerpt) : -1
      if (!excerpt || place < 0) return []
      const named = [source, nearest, ...listOf(operands)].filter(Boolean)
      return [
        {
          start: base + place,
          end: base + place + excerpt.quote.length,
          status: asText(status),
          operation: typeof operation === 'string' ? operation : undefined,
          sources: named.flatMap((one) => sourceOf(one, hook, recording)),
          checkedBy: hook,
        },
      ]
    })
  })
}
