import { diffArrays } from 'diff'
import { filterTexts } from './held'
import { isFilter } from './recording'
import type { Span } from './span'
import { type Block, blocksOf } from './values'

export interface Passage {
  /** `inward` is on its way to the model or tool; `outward` is on its way back. */
  direction: 'inward' | 'outward'
  before: unknown
  after: unknown
  /** Text that went into a filter, and had not come out when the run ended. */
  held?: string
}

const INWARD_HOOKS = ['beforeModel', 'guardModelCall', 'guardToolCall', 'confirmToolCall']
const OUTWARD_HOOKS = ['afterModel', 'filterToolData']

/** What went into a hook and what came out of it. A wrap has a passage each way. */
export function passagesOf(span: Span): Passage[] {
  const { start, end, children } = span
  const hook = start.hook ?? ''
  if (isFilter(span)) return [{ direction: 'outward', ...filterTexts(span) }]
  const own = { before: start.before, after: end?.after ?? start.before }
  if (INWARD_HOOKS.includes(hook)) return [{ direction: 'inward', ...own }]
  if (OUTWARD_HOOKS.includes(hook)) return [{ direction: 'outward', ...own }]
  if (!hook.startsWith('wrap')) return []
  // Around a server's run, what went in and came back are the request and the response themselves.
  if (children.some(({ kind }) => kind === 'model-call')) return []
  const last = children.at(-1)
  const firstOfLastTry = children.find((child) => child.start.attempt === last?.start.attempt)
  const passages: Passage[] = []
  if (firstOfLastTry)
    passages.push({ direction: 'inward', before: start.before, after: firstOfLastTry.start.before })
  if (end?.after !== undefined)
    passages.push({ direction: 'outward', before: last?.end?.after, after: end.after })
  return passages
}

export interface BlockChange {
  label: string
  before: string
  after: string
}

/** Lines up the blocks of two values, so that an edited message is compared with its own older self. */
export function pairBlocks(before: unknown, after: unknown): BlockChange[] {
  const comparator = (a: Block, b: Block) => a.label === b.label && a.text === b.text
  const pairs: BlockChange[] = []
  let unmatched: BlockChange[] = []
  for (const { added, removed, value } of diffArrays(blocksOf(before), blocksOf(after), { comparator })) {
    if (!added) unmatched = []
    // From the end: a shortened context loses its oldest messages and edits its newest.
    const blocks = added ? value.toReversed() : value
    const fresh: BlockChange[] = []
    for (const { label, text } of blocks) {
      const older = added ? unmatched.findLast((pair) => pair.label === label && !pair.after) : undefined
      if (older) older.after = text
      else fresh.push({ label, before: added ? '' : text, after: removed ? '' : text })
    }
    if (removed) unmatched = fresh
    pairs.push(...(added ? fresh.reverse() : fresh))
  }
  return pairs
}
