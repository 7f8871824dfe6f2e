import { lazy } from '../internal/lazy.js'
import { spanOf } from './base/kind.js'
import type { Search } from './base/window.js'

export interface CustomKind {
  kind: string
  pattern: string | RegExp
  validate?: (value: string) => boolean
}

/** No pattern needs more text than this to know that it matches. Past it, a match can only grow. */
const REACH = 400

/** A rejected match is searched again from its next character, but not one this long: that would be quadratic. */
const LONG = 64

/** The parts of a pattern: an assertion, the start of a look-around, other syntax, a back-reference, an atom. */
const TOKEN =
  /(\(\?<[=!](?:\\.|\[(?:\\.|[^\]\\])*\]|[^()[\\])*\)|\\b|[$^])|(\(\?<?[=!])|(\(\?(?::|<\w+>)|\{[\d,]+\}|[()|*+?])|(\\[1-9]|\\k<\w+>)|\\[pu]\{.*?\}|\\u\w{4}|\\x\w\w|\\.|\[(?:\\.|[^\]\\])*\]|./giu

/**
 * Makes a pattern that matches, at the end of a text, whatever more text could still turn into a match or out
 * of one. Each atom may meet the end instead; assertions are loosened, which can only hold back more.
 */
function unfinished(source: string, flags: string): RegExp {
  const partial = source.replace(TOKEN, (token, assertion, lookaround, syntax, backreference) => {
    if (assertion) return ''
    if (lookaround) return '(?:|'
    return syntax ?? (backreference ? '(?:.*)' : `(?:${token}|$)`)
  })
  return new RegExp(`(?:${partial})$`, flags)
}

/** Compiles an app's own pattern. It has no trigger, so it is searched for in all the text. */
export function compileCustom({ kind, pattern, validate }: CustomKind): { startSearch(): Search } {
  const { source, flags } = new RegExp(pattern)
  const global = `${flags.replace(/[gy]/g, '')}g`
  const whole = new RegExp(source, global)
  const tail = lazy(() => unfinished(source, global.replace('m', '')))

  function undecidedFrom(text: string, from: number): number {
    tail().lastIndex = Math.max(from, text.length - REACH)
    return tail().exec(text)?.index ?? text.length
  }

  return {
    startSearch() {
      let next = 0
      return {
        advance({ original: text, base, isComplete }, _until, spans) {
          let from = next - base
          let decided = isComplete ? text.length : undecidedFrom(text, from)
          while (from < decided) {
            whole.lastIndex = from
            const match = whole.exec(text)
            if (!match || match.index >= decided) break
            const { 0: value, index } = match
            if (!isComplete && index + value.length === text.length) {
              decided = index
              break
            }
            const isValid = value !== '' && (!validate || validate(value))
            if (isValid) spans.push(spanOf(kind, base + index, value))
            from = index + (isValid || value.length > LONG ? value.length : 1)
          }
          next = base + Math.max(from, decided)
          return next
        },
      }
    },
  }
}
