import { passagesOf } from './changes'
import { isFilter, joinChunks, type Recording, type Span, spansOf } from './recording'
import { diffText } from './text-diff'
import { asText, type Block, fieldsOf, messageBlocks } from './values'

/** A stretch of text, and the hook that wrote it if a hook did. */
export interface Segment {
  text: string
  by?: Span
}

/** The segments that cover the characters from `from` up to `to`. */
export function sliceSegments(segments: readonly Segment[], from: number, to: number): Segment[] {
  let offset = 0
  return segments.flatMap(({ text, by }) => {
    const part = text.slice(Math.max(0, from - offset), Math.max(0, to - offset))
    offset += text.length
    return part ? { text: part, by } : []
  })
}

/** Follows a text through its versions, and credits each stretch of the last to the hook that added it. */
function credit(versions: readonly Segment[]): Segment[] {
  let segments: Segment[] = []
  let previous = ''
  for (const { text, by } of versions) {
    if (text === previous) continue
    let offset = 0
    const older = segments
    segments = diffText(previous, text).flatMap((change) => {
      if (change.kind === 'added') return { text: change.text, by }
      offset += change.text.length
      return change.kind === 'same' ? sliceSegments(older, offset - change.text.length, offset) : []
    })
    previous = text
  }
  return segments
}

const hooksWithin = (span: Span): Span[] =>
  span.children.flatMap((child) => (child.kind === 'hook' ? [child, ...hooksWithin(child)] : []))

/** A request's versions on its way to one attempt, in order, each with the hook that made it. */
function routeTo(attempt: Span): { by?: Span; request: unknown }[] {
  const route: { by?: Span; request: unknown }[] = []
  for (let inner = attempt; inner.parent; inner = inner.parent) {
    const { parent, start } = inner
    const earlier = parent.children.filter(
      (sibling) =>
        sibling.start.seq < start.seq &&
        (sibling.start.hook === 'beforeModel' ||
          (sibling.start.hook === 'guardModelCall' && sibling.start.attempt === start.attempt)),
    )
    const by = parent.kind === 'hook' ? parent : undefined
    const passed = earlier.map((hook) => ({ by: hook, request: hook.end?.after }))
    route.unshift({ by, request: (earlier[0] ?? inner).start.before }, ...passed)
  }
  const edits = route.filter(({ by }) => by?.end?.outcome !== 'passed')
  return [...edits, { request: attempt.start.before }]
}

/** A request in the parts that the strip shows: the question, the system prompt, and each tool result since. */
function partsOf(request: unknown): Block[] {
  const blocks = messageBlocks(request)
  const asked = blocks.findLastIndex((block) => block.label === 'user')
  const system = blocks.filter((block) => block.label === 'system').map((block) => block.text)
  return [
    { label: 'user', text: blocks[asked]?.text ?? '' },
    { label: 'system', text: system.join('\n') },
    ...blocks.slice(asked + 1).filter((block) => block.label === 'tool'),
  ]
}

/** What one attempt showed the model, with each change credited to its hook. */
export function creditRequest(attempt: Span): (Omit<Block, 'text'> & { segments: Segment[] })[] {
  const versions = routeTo(attempt).map(({ by, request }) => ({ by, parts: partsOf(request) }))
  return partsOf(attempt.start.before)
    .map(({ label, tool }, index) => ({
      label,
      tool,
      segments: credit(versions.map(({ by, parts }) => ({ by, text: parts[index]?.text ?? '' }))),
    }))
    .filter(({ segments }) => segments.length)
}

/** The answer as the reader got it, with each change credited to its hook. */
export const creditAnswer = (recording: Recording): Segment[] =>
  spansOf(recording, 'model-call').flatMap((call) => {
    const hooks = hooksWithin(call)
    const attempts = [call, ...hooks].flatMap((span) => span.children.filter(({ kind }) => kind === 'model'))
    const last = attempts.sort((a, b) => a.start.seq - b.start.seq).at(-1)
    const edits = hooks
      .filter(
        (hook) =>
          hook.end && hook.end.outcome !== 'passed' && !hook.end.error && hook.start.channel !== 'reasoning',
      )
      .sort((a, b) => (a.end?.seq ?? 0) - (b.end?.seq ?? 0))
      .flatMap((by) =>
        passagesOf(by)
          .filter(({ direction }) => direction === 'outward')
          .map(({ after }) => ({ by, text: asText(isFilter(by) ? after : fieldsOf(after).text) })),
      )
    return credit([
      { text: joinChunks(last?.chunks ?? [], 'after') },
      ...edits,
      { text: joinChunks(call.chunks, 'after') },
    ])
  })
