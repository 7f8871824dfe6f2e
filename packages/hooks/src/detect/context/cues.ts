import { isDigit } from '../base/characters.js'
import type { Cue, Kind } from '../base/kind.js'
import { isWordBreak, type Match, Phrases, phrasesOf } from '../base/phrases.js'
import { wordSet } from '../base/word-set.js'
import { FIGURE, KEY_ENDINGS, REFERENCE, USER } from './topics.js'

/** After another cue these add nothing: `phone_no`, `身份证号码`. */
const isGeneric = wordSet(`${KEY_ENDINGS}, 号码, number`)

/** "Number" alone is a cue only as someone's. */
const SOMEONES_NUMBER = /\b(?:my|his|her|y?our|new|home|best) (?:\w+ )?number$/i

const MAX_GAP = 40

/** What may stand between a cue and its number: linking words, earlier items of a list, the rest of a key. */
const LINK =
  /^(?:[^"\n,]{0,20}" ?:|[(（].{1,4}[)）]|[a-z]{1,3}\b)?(?:[\s\d"“'*:：=≈#._[()（、/?？是为系约达到至了有的共已经从涨跌增降减长超过高近仅还剩大概目当前突破分别和或元字号码给我他她方式改换成-]|,(?= ?")|(?<![a-z])(?:is|was|are|were|s|it|of|at|on|to|from|and|or|me|us|him|her|back|no|num|number|id|about|around|roughly|approximately|now|hits?|reached|rose|fell|grew|stands|stood)\b)*$/i

/** "Send the price to 138…" and "报价给我138…" name where the figure should go. */
const RECIPIENT = /^ (?:to|on)\b|给/i

/** What leads from a number to a cue after it, as in "… is my mobile", "…是我的电话" or "… (fax)". */
const LINK_AFTER =
  /^[ ,，(（-]*(?:(?:(?:that|this|it)?(?:'s| ?is) (?:my|the|his|her|y?our) |.{0,2}[是系]).*|[a-z]+(?=\)|[,\n]|$))/i

/** Marks that part a cue from its value and need no closer look. */
const isPlainGap = (character: string) => character === '"' || character === ':' || character === ' '

function endsSentence(text: string, offset: number): boolean {
  const character = text[offset]
  if (character !== '.') return character === '。' || character === ';' || character === '；'
  return /^[a-z]{4}\. [a-z]/i.test(text.slice(Math.max(0, offset - 4), offset + 3))
}

export interface Label {
  topic: string
  cue: string
  /** The kind that the topic names, if it is one. */
  kind?: Kind
}

/** A cue of this many letters counts also at the end of a longer word: `totalrevenue`. */
const GLUED_LENGTH = 6

/** The cues of all kinds, and the words that say that a number is nobody's. */
export class Cues {
  readonly #labels = new Phrases<Label>()

  constructor(kinds: readonly Kind[]) {
    for (const kind of kinds) if (kind.cues) this.#add(kind.cues, kind.name, kind)
    this.#add(FIGURE, 'figure')
    this.#add(USER, 'user')
    this.#add(`${REFERENCE}, ${KEY_ENDINGS}`, 'reference')
  }

  /** The nearest cue before an offset, in the same sentence. */
  before(text: string, offset: number): Cue {
    let plainFrom = offset
    while (plainFrom > 0 && offset - plainFrom < MAX_GAP && isPlainGap(text.charAt(plainFrom - 1)))
      plainFrom--
    for (let end = plainFrom; end > 0 && offset - end <= MAX_GAP && !endsSentence(text, end - 1); end--) {
      if (isDigit(text.charCodeAt(end - 1))) continue
      const label = this.#endingAt(text, end)?.value
      if (!label) continue
      const { topic, kind, cue } = label
      if (topic === 'reference' && isGeneric(cue) && !`"'=`.includes(text.charAt(end))) continue
      if (cue === 'number' && !SOMEONES_NUMBER.test(text.slice(Math.max(0, end - 32), end))) continue
      if (end === plainFrom) return { topic, isDirect: true }
      const gap = text.slice(end, offset)
      // The name in a placeholder is no cue.
      if (/^\w{0,7}\]/.test(gap)) continue
      const isDirect = LINK.test(gap) && !(!kind && RECIPIENT.test(gap))
      if (isDirect || !kind || kind.numbers) return { topic, isDirect }
    }
    return {}
  }

  /** What the words after a value say it is. */
  after(text: string): string | undefined {
    const link = LINK_AFTER.exec(text)?.[0]
    return link && this.before(link, link.length).topic
  }

  /** What a key or a column head says of the values under it: its last cue, short of a note or a number. */
  labelOf(label: string): Label | undefined {
    const whole = this.#endingAt(label, label.length)?.value
    if (!whole && !/[)）\drm号]$/i.test(label)) return
    if (whole) return whole.cue === 'number' ? undefined : whole
    const text = label
      .replace(/[(（][^()（）]*[)）]$|[ _]?(?:line ?_?)?\d$|[ _]?(?:number|num|号)$/i, '')
      .trimEnd()
    return text === label ? undefined : this.#endingAt(text, text.length)?.value
  }

  isCue(text: string): boolean {
    return this.#endingAt(text, text.length)?.start === 0
  }

  /** The kinds that a text has cues for, each with its first cue. */
  allIn(text: string): Label[] {
    const labels = new Map<string, Label>()
    for (let end = text.length; end > 0; end--) {
      const match = this.#endingAt(text, end)
      if (match?.value.kind) labels.set(match.value.topic, match.value)
      if (match) end = match.start + 1
    }
    return [...labels.values()].reverse()
  }

  #add(list: string, topic: string, kind?: Kind): void {
    for (const cue of phrasesOf(list)) this.#labels.add(cue, { topic, kind, cue })
  }

  /** The cue that ends at an offset, in the singular or the plural. */
  #endingAt(text: string, end: number): Match<Label> | undefined {
    if (end === 0 || !isWordBreak(text, end)) return
    const match = this.#longestAt(text, end)
    if (!match) return text[end - 1] === 's' ? this.#longestAt(text, end - 1) : undefined
    if (!isGeneric(match.phrase)) return match
    const { start } = match
    return this.#longestAt(text, /[ _-]/.test(text.charAt(start - 1)) ? start - 1 : start) ?? match
  }

  #longestAt(text: string, end: number): Match<Label> | undefined {
    return this.#labels.endingAt(text, end, GLUED_LENGTH)[0]
  }
}
