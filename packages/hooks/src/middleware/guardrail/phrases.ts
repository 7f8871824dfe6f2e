import { fold, foldCode, IGNORED, isDigit, isLetter, SPACE } from '../../classify/fold.js'
import type { Span } from '../../classify/weighed-words.js'

interface Node<Value> {
  next: Map<number, Node<Value>>
  /** The values of the phrases that end here. */
  values: Value[]
}

const emptyNode = <Value>(): Node<Value> => ({ next: new Map(), values: [] })

const isSkipped = (code: number) => code === SPACE || code === IGNORED || code === 0x0a

/** Whether two neighbouring characters belong to one word. Past either end of the text, there is none. */
function isInsideWord(text: string, place: number): boolean {
  const isWordAt = (index: number) => {
    const code = foldCode(text.charCodeAt(index) || 0)
    return isLetter(code) || isDigit(code)
  }
  return isWordAt(place - 1) && isWordAt(place)
}

/** The quotation marks around a phrase, and its closing mark, are no part of it. */
const WRAPPING = /^\s*["“「『]|[.。!?]?["”」』]?[.。!?]?\s*$/g

/** Finds any number of phrases in one pass, whatever their case, width and spacing. Words match whole. */
export class PhraseTrie<Value> {
  readonly #root = emptyNode<Value>()

  add(phrase: string, value: Value): void {
    const folded = fold(phrase).replace(WRAPPING, '')
    let node = this.#root
    for (let index = 0; index < folded.length; index++) {
      const code = folded.charCodeAt(index)
      if (isSkipped(code)) continue
      const next = node.next.get(code) ?? emptyNode()
      node.next.set(code, next)
      node = next
    }
    node.values.push(value)
  }

  /** Reports every phrase in a text, in the order of their starts. */
  search(text: string, onPhrase: (value: Value, span: Span) => void): void {
    for (let start = 0; start < text.length; start++) {
      let node = this.#root.next.get(foldCode(text.charCodeAt(start)))
      if (!node || isInsideWord(text, start)) continue
      for (let end = start + 1; node; end++) {
        if (node.values.length && !isInsideWord(text, end)) {
          for (const value of node.values) onPhrase(value, { start, end })
        }
        while (end < text.length && isSkipped(foldCode(text.charCodeAt(end)))) end++
        node = end < text.length ? node.next.get(foldCode(text.charCodeAt(end))) : undefined
      }
    }
  }
}

/** A negation at the end of a text. 有没有 and 是不是 ask, and deny nothing. */
const NEGATION = /(\b(not?|never|cannot|isnt) +(an? |be )?|(?<![有是能会])(不[是能再会]?|没有|[无非未唔]) *)$/

/** Whether a negation stands straight before a place in a text. */
export const isNegatedAt = (text: string, place: number) =>
  NEGATION.test(fold(text.slice(Math.max(0, place - 20), place)))
