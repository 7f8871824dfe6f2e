import * as v from 'valibot'
import type { Awaitable } from '../../core/async.js'
import type { RunInfo } from '../../core/middleware.js'
import { type PiiKind, type PiiSpan, piiKinds } from '../../detect/kinds.js'
import { callback, type OptionsOf } from '../../internal/options.js'

const action = v.optional(v.picklist(['placeholder', 'partial', 'mask', 'block']), 'placeholder')

const kindName = v.pipe(v.string(), v.regex(/^[a-z][a-z_]{0,23}$/, 'Expected a name such as "client_id"'))

function compiles(pattern: string | RegExp): boolean {
  try {
    return !new RegExp(pattern).test('')
  } catch {
    return false
  }
}

// The default message would quote the value.
const NOT_TEXT = 'Expected a string or a list of strings'

/** Values by kind, such as `{ name: ['张三', 'San Zhang'] }`. A missing value is skipped. */
export const knownValues = v.record(
  kindName,
  v.nullish(v.union([v.string(), v.array(v.nullish(v.string(NOT_TEXT)))], NOT_TEXT)),
  'Expected values by kind, such as { name: "…" }',
)

export type KnownValues = v.InferInput<typeof knownValues>

/** Finds personal data in one message's text. Each finding gives a value, or its offsets in the text. */
export type Detect = (
  text: string,
  options: { signal: AbortSignal },
) => Awaitable<readonly (PiiSpan | { kind: string; value: string })[]>

const toolNames = () => v.optional(v.array(v.string()), [])

export const piiOptions = v.strictObject({
  /** The built-in kinds to look for. Default: all. */
  kinds: v.optional(v.array(v.picklist(piiKinds)), [...piiKinds]),
  /**
   * By kind: `placeholder` (the default) gives the model `[CARD_1]` and the user their own value back, `partial`
   * shows the user only `138****5678`, `mask` gives both `[CARD]`, and `block` refuses a question or an answer that holds one.
   */
  actions: v.optional(
    v.strictObject(
      Object.fromEntries(piiKinds.map((kind) => [kind, action])) as Record<PiiKind, typeof action>,
    ),
    {},
  ),
  /** The tools that get real values. A call to any other does not run if it holds one. Default: none. */
  revealTo: toolNames(),
  /** The tools that run with a mask, such as `[PHONE]`, in place of each value. Default: none. */
  maskFor: toolNames(),
  /** The tools whose results are the reader's own: hidden from the model, shown in the answer. Default: none. */
  restoreFrom: toolNames(),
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
  /** Your own keys, columns and labels by kind, such as `{ name: ['khxm'] }`. What stands under them is hidden. */
  fields: v.optional(v.record(kindName, v.array(v.pipe(v.string(), v.nonEmpty())))),
  /** Values that you know, by kind, or a function that gives them for each run. It may be async. */
  known: v.optional(
    v.union(
      [callback<(run: RunInfo) => Awaitable<KnownValues | undefined>>(), knownValues],
      'Expected strings by kind, or a function',
    ),
  ),
  /** A detector of your own, such as a name model. It reads each message before the model does. */
  detect: v.optional(callback<Detect>()),
})

export type PiiOptions = OptionsOf<typeof piiOptions>

export type PiiSettings = v.InferOutput<typeof piiOptions>
