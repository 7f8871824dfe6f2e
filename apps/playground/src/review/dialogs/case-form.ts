import { type Case, goesWithPass, type Outcome, outcomes, tagsOf } from '@stockpilot/review'

/** A case as its dialog holds it. */
export const toForm = (item: Partial<Case> = {}) => ({
  query: item.query ?? '',
  reply: item.reply ?? '',
  sources: item.sources?.join('\n\n') ?? '',
  role: item.role ?? '',
  tags: item.tags?.join(', ') ?? '',
  note: item.note ?? '',
  expect: item.expect ?? [],
})

export type CaseForm = ReturnType<typeof toForm>

/** The fields in which a form differs from the case that it began as. An untouched list is not split anew. */
export function changesIn(form: CaseForm, item?: Case): Partial<Case> {
  const initial = toForm(item)
  const tags = tagsOf(form.tags)
  const fields = {
    query: form.query,
    reply: form.reply.trim() ? form.reply : undefined,
    sources: form.sources.trim() ? [form.sources] : undefined,
    role: form.role.trim() || undefined,
    tags: tags.length ? tags : undefined,
    note: form.note || undefined,
    expect: form.expect.length ? form.expect : undefined,
  }
  const isChanged = (name: keyof CaseForm) => String(form[name]) !== String(initial[name])
  return Object.fromEntries(Object.entries(fields).filter(([name]) => isChanged(name as keyof CaseForm)))
}

/** Ticking `pass` clears the outcomes that contradict it, and ticking one of those clears `pass`. */
export function toggled(expect: readonly Outcome[], outcome: Outcome): Outcome[] {
  if (expect.includes(outcome)) return expect.filter((other) => other !== outcome)
  const agrees = (other: Outcome) =>
    outcome === 'pass' ? goesWithPass(other) : other !== 'pass' || goesWithPass(outcome)
  return outcomes.filter((other) => other === outcome || (expect.includes(other) && agrees(other)))
}
