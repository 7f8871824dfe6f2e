import * as v from 'valibot'
import type { Span } from '../../detect/base/kind.js'
import { createDetector, type Detector, defaultDetector, withLexicon } from '../../detect/detector.js'
import { findSpans } from '../../detect/find.js'
import type { PiiSpan } from '../../detect/kinds.js'
import { type OptionsOf, parseOptions } from '../../internal/options.js'
import { type Replace, replaceIn } from '../../text/replacer.js'
import { mapData } from './data.js'
import { Finder, isValue } from './finder.js'
import { inventor } from './invented.js'
import { knownValues, piiOptions } from './options.js'
import { mask, type Redactor, redactorOver } from './redactor.js'
import { partialMask, plainValue } from './values.js'

const redactOptions = () =>
  v.strictObject({
    ...piiOptions.entries,
    known: v.optional(knownValues),
    /** What takes a value's place: `[PHONE]` (the default), `138****5678`, or an invented value of its kind. */
    replaceWith: v.optional(v.picklist(['mask', 'partial', 'invented']), 'mask'),
  })

/** The options of `pii` that say what to look for, and what to put in its place. */
export type RedactOptions = Pick<
  OptionsOf<ReturnType<typeof redactOptions>>,
  'kinds' | 'allow' | 'custom' | 'fields' | 'known' | 'replaceWith'
>

const partial: Replace<Span> = (span, written, { structure }) =>
  isValue(span) ? partialMask(span.kind, plainValue(span.kind, written, structure)) : undefined

function prepare(options: RedactOptions | undefined): { detector: Detector; replace: Replace<Span> } {
  // `texts.map(redact)` passes an index.
  if (typeof options !== 'object') return { detector: defaultDetector, replace: mask }
  const { known, replaceWith, ...settings } = parseOptions('redact', redactOptions(), options)
  const replace = replaceWith === 'invented' ? inventor() : replaceWith === 'partial' ? partial : mask
  return { detector: withLexicon(createDetector(settings), known), replace }
}

/**
 * Finds the personal data in a text, as `pii` does.
 *
 * @example
 * findPersonalData('手机13812345678') // [{ kind: 'phone', start: 2, end: 13 }]
 */
export const findPersonalData = (text: string, options?: RedactOptions): PiiSpan[] =>
  findSpans(prepare(options).detector, text)
    .filter(isValue)
    .map(({ kind, start, end }) => ({ kind, start, end }))

/**
 * Masks the personal data in a text. JSON in it stays valid.
 *
 * @example
 * redact('手机13812345678，成交额13912345678元') // '手机[PHONE]，成交额13912345678元'
 */
export function redact(text: string, options?: RedactOptions): string {
  const { detector, replace } = prepare(options)
  return replaceIn(text, findSpans(detector, text), replace)
}

/**
 * Masks the personal data in any value, with its keys as context. The shape stays, and the value is not changed.
 * Throws on cyclic data.
 *
 * @example
 * redactData({ phone: 13812345678, marketCap: 13912345678 }) // { phone: '[PHONE]', marketCap: 13912345678 }
 */
export function redactData(value: unknown, redactText?: (text: string, key?: string) => string): unknown {
  if (typeof redactText === 'function')
    return mapData(value, (text, context) => redactText(text, context?.key))
  return mapData(value, (text, context) => replaceIn(text, findSpans(defaultDetector, text, context), mask))
}

/**
 * A redactor for texts that belong together, such as one conversation: a value that is found in one is replaced in all.
 *
 * @example
 * const redact = createRedactor().learn(texts)
 * const safe = texts.map((text) => redact(text))
 */
export function createRedactor(options?: RedactOptions): Redactor {
  const { detector, replace } = prepare(options)
  const finders = [new Finder(detector)]
  return redactorOver(() => finders, replace)
}
