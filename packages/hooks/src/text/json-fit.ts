// What it takes to put other text into JSON and keep it valid.
import type { Structure } from './structure.js'

export const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i

const SYNTAX = /^(?:[\s,:[\]{}"]|(?:true|false|null)\b)/
const NUMBER_BEFORE_SYNTAX = /^-?\d[\d.eE+-]*(?=\s*[,\]}])/
const STRING_CONTENT = /^[^"\\]*(?:\\.[^"\\]*)*/s

const innermost = (structure: Structure): Structure => {
  const { inString } = structure
  return inString ? innermost(inString) : structure
}

export const expectsValue = (structure: Structure) => innermost(structure).json?.at === 'value'

/** Escapes a text once for each JSON string that it stands in. */
export function escaped(text: string, structure: Structure): string {
  const quoted = JSON.stringify(text)
  const inString = quoted.length > text.length + 2 && structure.inString
  return inString ? escaped(quoted.slice(1, -1), inString) : text
}

/** A text as its reader takes it: without the escapes of the JSON strings that it stands in. */
export function unescaped(written: string, structure: Structure): string {
  const inString = written.includes('\\') && structure.inString
  try {
    return inString ? unescaped(JSON.parse(`"${written}"`), inString) : written
  } catch {
    return written
  }
}

interface Token {
  length: number
  /** It is JSON's own, and must stay. */
  isSyntax: boolean
}

/**
 * The first part of a text to be replaced, which may run over the end of a JSON value or cut an escape.
 * `isRest` says that it is what is left of such a text.
 */
export function firstToken(written: string, structure: Structure, { isRest }: { isRest?: boolean }): Token {
  const whole = { length: written.length, isSyntax: false }
  const outer = structure.json
  if (outer?.isInEscape) return { length: 1, isSyntax: true }
  if (outer?.at === 'string') {
    const { length } = STRING_CONTENT.exec(written)?.[0] ?? ''
    if (!length) return { length: 1, isSyntax: true }
    const isKey = !!isRest && /^"\s*:/.test(written.slice(length, length + 9))
    if (length < written.length) return { length, isSyntax: isKey }
  }
  const { json } = innermost(structure)
  // A rest may go on into the next line of JSON Lines.
  const isBetweenValues = json ? json.at !== 'string' : isRest && !outer
  const isPlaceholder = !isRest && /^\[.*]$/.test(written)
  if (!isBetweenValues || isPlaceholder) return whole
  const syntax = SYNTAX.exec(written)?.[0]
  const { length } = syntax ?? NUMBER_BEFORE_SYNTAX.exec(written)?.[0] ?? written
  return { length, isSyntax: !!syntax }
}
