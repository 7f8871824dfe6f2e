import { createDetector, type Detector, defaultDetector, withLexicon } from '../../detect/detector.js'
import type { PiiSpan } from '../../detect/kinds.js'
import { placeholderFor } from '../../detect/placeholder.js'
import { findSpans, type Render, replaceSpans } from '../../detect/scanner.js'
import { parseOptions } from '../../internal/options.js'
import { mapData, type Rewrite } from './data.js'
import { type KnownValues, type PiiOptions, piiOptions } from './options.js'

/** The options of `pii` that say what to look for. */
export type RedactOptions = Pick<PiiOptions, 'kinds' | 'allow' | 'custom'> & { known?: KnownValues }

function detectorFor(options: RedactOptions | undefined): Detector {
  // `texts.map(redact)` passes an index.
  if (typeof options !== 'object') return defaultDetector
  const settings = parseOptions('redact', piiOptions, options)
  return withLexicon(createDetector(settings), settings.known as KnownValues | undefined)
}

const mask: Render = ({ kind, number }, value) => (number === undefined ? placeholderFor(kind) : value)

export const maskWith = (detector: Detector, text: string, key?: string) =>
  replaceSpans(text, findSpans(detector, text, key), mask)

/**
 * Finds the personal data in a text, as `pii` does.
 *
 * @example
 * findPersonalData('手机13812345678') // [{ kind: 'phone', start: 2, end: 13 }]
 */
export const findPersonalData = (text: string, options?: RedactOptions): PiiSpan[] =>
  findSpans(detectorFor(options), text).filter(({ number }) => number === undefined)

/**
 * Masks the personal data in a text.
 *
 * @example
 * redact('手机13812345678，成交额13912345678元') // '手机[PHONE]，成交额13912345678元'
 */
export const redact = (text: string, options?: RedactOptions): string => maskWith(detectorFor(options), text)

/**
 * Masks the personal data in any value, with its keys as context. The shape stays, and the value is not changed.
 * Throws on cyclic data.
 *
 * @example
 * redactData({ phone: 13812345678, marketCap: 13912345678 }) // { phone: '[PHONE]', marketCap: 13912345678 }
 */
export const redactData = (
  value: unknown,
  redactText: Rewrite = (text, key) => maskWith(defaultDetector, text, key),
): unknown => mapData(value, redactText)
