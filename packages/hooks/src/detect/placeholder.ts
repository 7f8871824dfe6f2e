import type { ModelRequest } from '../core/model.js'

/** A placeholder, such as `[PHONE_1]`, or a mask, such as `[PHONE]`. Global: use it with `replace` or `matchAll`. */
export const PLACEHOLDER = /\[[A-Z][A-Z_]{0,24}\d{0,6}\]/g

/** `[PHONE_1]`, or without a number `[PHONE]`. */
export const placeholderFor = (kind: string, number?: number) =>
  `[${kind.toUpperCase()}${number ? `_${number}` : ''}]`

/** What stands for part of a name. `[SURNAME_1]` is the surname of `[NAME_1]`. */
export const NAME_PARTS = ['surname', 'first_name'] as const

const OWN_KINDS = Symbol.for('stockpilot.pii.ownKinds')

type Marked = ModelRequest & { [OWN_KINDS]?: string[] }

/** The app's own kinds that a request's placeholders may have. A server cannot tell them from other text unless told. */
export const ownKindsOf = (request: ModelRequest) => (request as Marked)[OWN_KINDS]

export const withOwnKinds = (request: ModelRequest, kinds: Iterable<string>): Marked => ({
  ...request,
  [OWN_KINDS]: [...new Set([...(ownKindsOf(request) ?? []), ...kinds])],
})

const VOUCHED_KINDS = Symbol.for('stockpilot.pii.vouchedKinds')

type Answered = ModelRequest & { [VOUCHED_KINDS]?: Set<string> }

/**
 * Where a `remoteModel` notes the kinds that the server's `pii` vouches for: any such value in the answer is one
 * that it has chosen to show, such as the address in its system prompt.
 */
export const vouchedKindsOf = (request: ModelRequest) => (request as Answered)[VOUCHED_KINDS]

export const withVouchedKinds = (request: ModelRequest, kinds: Set<string>): Answered => ({
  ...request,
  [VOUCHED_KINDS]: kinds,
})
