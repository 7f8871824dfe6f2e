import type { Note } from '../../core/middleware.js'
import type { ModelRequest, ModelResponse } from '../../core/model.js'
import { GuardrailError } from '../../core/refusals.js'
import { placeholderFor } from '../../detect/placeholder.js'
import type { AuditFlag, AuditRecord } from './record.js'

// What the guards of a run did, read from their notes.

type Hidden = NonNullable<AuditRecord['hidden']>

const ACTIONS = new Map<string, NonNullable<AuditRecord['actions']>[number]>([
  ['guardrail.disclaimer', 'disclaimer'],
  ['guardrail.has-disclaimer', 'disclaimer'],
  ['guardrail.replaced', 'replaced'],
])

export function flagsOf(flags: readonly string[], notes: readonly Note[]): AuditFlag[] {
  return flags.flatMap((flag) => {
    const byRule = new Map<string, AuditFlag>()
    for (const { detail } of notes) {
      if (detail.flag !== flag || !detail.rule) continue
      const { rule, side, score = 1 } = detail as Partial<AuditFlag>
      const key = `${side} ${rule}`
      const highest = Math.max(byRule.get(key)?.score ?? 0, Math.round(score * 100) / 100)
      byRule.set(key, { flag, rule, side, score: highest })
    }
    return byRule.size ? [...byRule.values()] : { flag }
  })
}

export function actionsOf(notes: readonly Note[]): AuditRecord['actions'] {
  const actions = new Set(notes.flatMap(({ detail }) => ACTIONS.get(detail.code) ?? []))
  return actions.size ? [...actions] : undefined
}

/** Where `pii` found a kind that a note says it hid. `question` is redacted, so its masks tell what it held. */
function placeOf({ detail, hook, before }: Note, kind: string, question: string): keyof Hidden | undefined {
  if (detail.code === 'pii.masked') return hook === 'filterText' ? 'answer' : undefined
  if ((before as Partial<ModelRequest>).messages?.at(-1)?.role !== 'user') return 'tool'
  return question.includes(placeholderFor(kind)) ? 'question' : 'earlier'
}

export function hiddenIn(notes: readonly Note[], question: string): Hidden | undefined {
  let hidden: Hidden | undefined
  for (const note of notes) {
    if (note.detail.code !== 'pii.hidden' && note.detail.code !== 'pii.masked') continue
    for (const kind of Object.keys(note.detail.counts as object)) {
      const place = placeOf(note, kind, question)
      // Each call hides again all that the one before it hid.
      const known =
        place === 'tool' ? [hidden?.tool, hidden?.question, hidden?.earlier] : [place && hidden?.[place]]
      if (place && !known.flat().includes(kind))
        hidden = { ...hidden, [place]: [...(hidden?.[place] ?? []), kind] }
    }
  }
  return hidden
}

/** Where the model's own words end in the answer: the first layer to note on its last response saw just those. */
export function endOfModelText(answer: string, notes: readonly Note[]): number {
  for (const { hook, before } of notes) {
    if (hook !== 'afterModel') continue
    const { text, toolCalls } = before as ModelResponse
    const start = toolCalls.length ? -1 : answer.lastIndexOf(text)
    if (start >= 0) return start + text.length
  }
  return answer.length
}

/** Whether a guard kept some of the model's answer from the reader. */
export const isWithheld = (notes: readonly Note[], error: unknown) =>
  error instanceof GuardrailError ||
  notes.some(({ detail }) => detail.code === 'guardrail.replaced' && detail.side === 'answer')
