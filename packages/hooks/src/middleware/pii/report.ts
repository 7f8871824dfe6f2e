import type { Context } from '../../core/middleware.js'
import { GuardrailError } from '../../core/refusals.js'
import type { ToolResult } from '../../core/tool.js'

const NAMES = new Map([
  ['phone', 'phone number'],
  ['cn_id', 'ID number'],
  ['ssn', 'SSN'],
  ['card', 'card number'],
  ['iban', 'IBAN'],
  ['ip', 'IP'],
  ['birth_date', 'birth date'],
  ['account', 'account number'],
])

const nameOf = (kind: string) => NAMES.get(kind) ?? kind

const plural = (name: string) => name + (name.endsWith('s') ? 'es' : 's')

const VERBS = {
  hidden: 'Hid',
  masked: 'Masked',
  restored: 'Restored',
  revealed: 'Revealed',
  withheld: 'Did not run the call, which holds',
  blocked: 'Blocked',
}

/** A value that something was done to, or the placeholder that stands for it. Only its kind is ever told. */
export interface Item {
  kind: string
  value: string
}

/** The kind of each value that something was done to, by the value, so that one that comes again counts once. */
export type Tally = Map<string, string>

/** Notes what was done, as in "Hid 2 phone numbers, 1 email." */
export function report(ctx: Context, deed: keyof typeof VERBS, tally: Tally | undefined): void {
  if (!tally?.size) return
  const counts: Record<string, number> = {}
  // An app may call a kind `constructor`.
  for (const kind of tally.values()) counts[kind] = (Number(counts[kind]) || 0) + 1
  let items = ''
  for (const kind in counts)
    items += `${items && ','} ${counts[kind]} ${counts[kind] === 1 ? nameOf(kind) : plural(nameOf(kind))}`
  ctx.note(`${VERBS[deed]}${items}.`, { code: `pii.${deed}`, count: tally.size, counts })
}

/** The result of a call that does not run. It names no placeholder, which could outlive its meaning. */
export function withhold(ctx: Context, found: Tally, why: 'not-allowed' | 'no-value'): ToolResult {
  ctx.flag('pii_withheld')
  report(ctx, 'withheld', found)
  const names = [...new Set(found.values())].map(nameOf).join(', ')
  const problem =
    why === 'not-allowed'
      ? `personal data (${names}) that this tool is not allowed to receive`
      : `a placeholder (${names}) whose value is not available to this tool`
  const advice = 'Call it again without that, or tell the user that it was not done.'
  return { output: `Not run: the call holds ${problem}. ${advice}`, isError: true }
}

export function refuse(ctx: Context, side: 'question' | 'answer', kind: string): never {
  report(ctx, 'blocked', new Map([['', kind]]))
  throw new GuardrailError(`The ${side} holds personal data that is blocked: ${nameOf(kind)}.`, {
    code: 'pii_blocked',
    rule: kind,
    ...(side === 'question' && {
      userMessage: { zh: '请删除个人信息后重试。', en: 'Please remove the personal data and try again.' },
    }),
  })
}
