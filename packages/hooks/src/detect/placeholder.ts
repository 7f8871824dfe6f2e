/** A placeholder, such as `[PHONE_1]`, or a mask, such as `[PHONE]`. Global: use it with `replace` or `matchAll`. */
export const PLACEHOLDER = /\[[A-Z][A-Z_]{0,24}\d{0,6}\]/g

/** `[PHONE_1]`, or without a number `[PHONE]`. */
export const placeholderFor = (kind: string, number?: number) =>
  `[${kind.toUpperCase()}${number ? `_${number}` : ''}]`

/** What stands for part of a name. `[SURNAME_1]` is the surname of `[NAME_1]`. */
export const NAME_PARTS = ['surname', 'first_name'] as const
