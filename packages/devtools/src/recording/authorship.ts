import { passagesOf } from './changes'
import { answersOf, isFilter, joinChunks, type Recording } from './recording'
import type { Span } from './span'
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
function credit(versions: readonly Segment[], first: Segment[] = []): Segment[] {
  let segments = first
  let previous = first.map(({ text }) => text).join('')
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

/** The hooks of a call that may have changed its text, in the order in which the text passed them. */
function editorsOf(hooks: readonly Span[]): Span[] {
  const ofText = hooks.filter(({ start }) => start.channel !== 'reasoning')
  const finished = ofText.filter(({ end }) => end && !end.error)
  // A filter that never finished has let text out all the same. That of a discarded attempt has not.
  const cutShort = ofText.filter((hook) => isFilter(hook) && !finished.includes(hook))
  const isNewest = (filter: Span) =>
    ofText.findLast((hook) => isFilter(hook) && hook.start.layer === filter.start.layer) === filter
  return [
    ...finished
      .filter(({ end }) => end?.outcome !== 'passed')
      .sort((a, b) => (a.end?.seq ?? 0) - (b.end?.seq ?? 0)),
    ...cutShort.filter(isNewest),
  ]
}

function creditCall(call: Span): Segment[] {
  const hooks = hooksWithin(call)
  const inside = [call, ...hooks].flatMap((span) => span.children).sort((a, b) => a.start.seq - b.start.seq)
  const attempt = inside.findLast(({ kind }) => kind === 'model')
  const onServer = inside.filter(({ kind }) => kind === 'model-call')
  const edits = editorsOf(hooks).flatMap((by) =>
    passagesOf(by)
      .filter(({ direction }) => direction === 'outward')
      .map(({ after }) => ({ by, text: asText(isFilter(by) ? after : fieldsOf(after).text) })),
  )
  const said = attempt ? [{ text: joinChunks(attempt.chunks, 'after') }] : onServer.flatMap(creditCall)
  return credit([...edits, { text: joinChunks(call.chunks, 'after') }], said)
}

/** The answer as the reader got it, with each change credited to its hook. */
export const creditAnswer = (recording: Recording): Segment[] => answersOf(recording).flatMap(creditCall)
