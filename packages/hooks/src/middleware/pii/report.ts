import type { Context } from '../../core/middleware.js'
import { GuardrailError } from '../../core/refusals.js'

const NAMES = new Map([
  ['phone', 'phone number'],
  ['cn_id', 'ID number'],
  ['ssn', 'SSN'],
  ['card', 'card number'],
  ['iban', 'IBAN'],
  ['ip', 'IP'],
])

const nameOf = (kind: string) => NAMES.get(kind) ?? kind

const VERBS = {
  hidden: 'Hid',
  masked: 'Masked',
  restored: 'Restored',
  revealed: 'Revealed',
  blocked: 'Blocked',
}

/** Notes what was done to values of the given kinds, as in "Hid 2 phone numbers, 1 email." */
export function report(ctx: Context, deed: keyof typeof VERBS, kinds: string[]): void {
  if (!kinds.length) return
  const counts: Record<string, number> = {}
  for (const kind of kinds) counts[kind] = (counts[kind] ?? 0) + 1
  let items = ''
  for (const kind in counts) {
    const name = nameOf(kind)
    items += `${items && ','} ${counts[kind]} ${name}${counts[kind] === 1 ? '' : name.endsWith('s') ? 'es' : 's'}`
  }
  ctx.note(`${VERBS[deed]}${items}.`, { code: `pii.${deed}`, count: kinds.length, counts })
}

export function refuse(ctx: Context, side: 'question' | 'answer', kind: string): never {
  report(ctx, 'blocked', [kind])
  throw new GuardrailError(`The ${side} holds personal data that is blocked: ${nameOf(kind)}.`, {
    code: 'pii_blocked',
    rule: kind,
    ...(side === 'question' && {
      userMessage: { zh: '请删除个人信息后重试。', en: 'Please remove the personal data and try again.' },
    }),
  })
}
