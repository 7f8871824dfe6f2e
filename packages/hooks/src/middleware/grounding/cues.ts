import type { Figure } from '../../text/figures.js'
import type { Operation } from './trace-format.js'

export const SENTENCE_END = /\n|。|\. /

/** Kinds of working that are tried only when the answer speaks of them. */
export interface Topics {
  average: boolean
  compound: boolean
  days: boolean
}

export const topicsOf = (text: string): Topics => ({
  average: /averag|\bmean\b|\bavg\b|midpoint|\b(?:a|per) year|均|中[值枢]/i.test(text),
  compound: /CAGR|compound|annuali[sz]ed|[复複]合|年均|年化/i.test(text),
  days: /\bdays\b|天[数數]/i.test(text),
})

const MOVED_BY =
  /(?:(?:crease|decline|drop|change|difference)d? of|\b(?:by|up|down)|增[加长]了?|[减減]少了?|下降了?) *$/i

/** The operation that the words around a figure point to, if any. */
export function hintedOperation(text: string, { start, end, unit }: Figure): Operation | undefined {
  const before = text.slice(Math.max(0, start - 32), start)
  if (/point|bps|pp|pct|[分基][点點]/i.test(text.slice(start, end + 7))) return 'difference'
  if (unit.kind !== 'ratio') return MOVED_BY.test(before) ? 'difference' : undefined
  if (
    /^ of\b/.test(text.slice(end, end + 4)) ||
    /(?:margin|ratio|share|represent|account|占)\D*$/i.test(before)
  )
    return 'ratio'
  if (/(?:\bup|down|gr[eo]w|rose|fell|crease|decline|drop|[增降涨跌+-])\D*$/i.test(before)) return 'change'
}
