/** The kinds of personal data that are found by pattern. */
export const piiKinds = [
  'email',
  'phone',
  'cn_id',
  'ssn',
  'card',
  'iban',
  'ip',
  'passport',
  'secret',
] as const

export type PiiKind = (typeof piiKinds)[number]

/** A piece of personal data in a text. The offsets are those of `String.prototype.slice`. */
export interface PiiSpan {
  /** One of `piiKinds`, or a kind from the `custom` or `known` option. */
  kind: string
  start: number
  end: number
}
