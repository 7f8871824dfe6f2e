import * as v from 'valibot'
import type { RunInfo } from '../../core/middleware.js'
import { type PiiKind, piiKinds } from '../../detect/kinds.js'
import { callback, type OptionsOf } from '../../internal/options.js'

const action = v.optional(v.picklist(['placeholder', 'mask', 'block']), 'placeholder')

const kindName = v.pipe(v.string(), v.regex(/^[a-z][a-z_]{0,23}$/, 'Expected a name such as "client_id"'))

function compiles(pattern: string | RegExp): boolean {
  try {
    return !new RegExp(pattern).test('')
  } catch {
    return false
  }
}

/** Values by kind, such as `{ name: ['张三', 'San Zhang'] }`. A missing value is skipped. */
export const knownValues = v.record(
  kindName,
  v.nullish(v.union([v.string(), v.array(v.nullish(v.string()))])),
)

export type KnownValues = v.InferInput<typeof knownValues>

export const piiOptions = v.strictObject({
  /** The built-in kinds to look for. Default: all. */
  kinds: v.optional(v.array(v.picklist(piiKinds)), [...piiKinds]),
  /**
   * By kind: `placeholder` (the default) gives the model `[CARD_1]` and the user their own value back, `mask`
   * gives both `[CARD]`, and `block` refuses a question or an answer that holds one.
   */
  actions: v.optional(
    v.strictObject(
      Object.fromEntries(piiKinds.map((kind) => [kind, action])) as Record<PiiKind, typeof action>,
    ),
    {},
  ),
  /** The tools that get real values. Others get placeholders. Default: none. */
  revealTo: v.optional(v.array(v.string()), []),
  /** Values never to hide, such as your support line. Case, spaces, hyphens and brackets do not matter. */
  allow: v.optional(v.array(v.string()), []),
  /** Kinds of your own, such as `{ kind: 'client_id', pattern: /\bC\d{8}\b/ }`. */
  custom: v.optional(
    v.array(
      v.strictObject({
        kind: kindName,
        pattern: v.pipe(
          v.union([v.string(), v.instance(RegExp)]),
          v.check(compiles, 'Expected a regular expression that does not match empty text'),
        ),
        /** Tells a real value from a look-alike, say by its checksum. */
        validate: v.optional(callback<(value: string) => boolean>()),
        action,
      }),
    ),
    [],
  ),
  /** Values that no pattern can find, by kind, or a function that gives them for each run. */
  known: v.optional(v.union([callback<(run: RunInfo) => KnownValues | undefined>(), knownValues])),
})

export type PiiOptions = OptionsOf<typeof piiOptions>

export type PiiSettings = v.InferOutput<typeof piiOptions>
