import {
  ATTRIBUTE,
  angledTarget,
  BARE_START,
  type Continues,
  forEver,
  isSpace,
  OPENING_END,
  plainTarget,
  plainValue,
  QUOTE_MARKS,
  SOUND_LINK,
  SOUND_TAG,
  untilSpace,
  untilStyleEnds,
} from './address-marks.js'
import { indexOf } from './json-reader.js'

/** An address that a renderer may load or link to, and that the text has not yet left. */
export interface Address {
  /**
   * `bare`: `https://…`, `www.…` or `mailto:…` in running text. `link`: the target of a Markdown link or image.
   * `definition`: the target in `[label]: …`. `html`: an attribute such as `src`, or a style sheet.
   */
  form: 'bare' | 'link' | 'definition' | 'html'
  /** The offset at which it starts. */
  start: number
  /** The address so far, as written, up to 2,000 characters. */
  text: string
  /**
   * A bare address that a person sees end, though no white space has come. `seemingly`: a renderer may read on.
   * `unless-paired`: it reads on only to close a bracket or a quotation mark.
   */
  ended?: 'seemingly' | 'unless-paired'
}

interface Open extends Address {
  continues: Continues
}

const MAX_KEPT = 2000

/** How far back to look for the start of a bare address, for any other opening mark, and for a whole link or tag. */
const BARE = 25
const RECENT = 100
const MARKUP = 500

/** A person sees an address end at these. */
const PROSE_MARKS = '，。；、）！|'

const mayOpenPair = ({ text }: Address) => /[([{"']/.test(text) || text.length === MAX_KEPT

/** Markdown may end a block of HTML at a line break, and escape the quotation mark that would close an attribute. */
const mayDangle = ({ form, text, continues }: Open) =>
  form === 'html' && continues !== untilStyleEnds && /\/\/|\\|&[#a-z]|url\(|https?:|www\./i.test(text)

/** It opens the reader's mail or phone, and sends nothing. After a `?` comes a message to someone else. */
export const isContact = ({ text }: Address) => /^(?:\\+["'])?(?:mailto|tel|sms):[^?]{0,300}$/i.test(text)

/**
 * Follows the addresses in Markdown, HTML and plain text. Renderers differ on what is code, a comment or a
 * broken link, so each opening mark counts wherever it stands, and none can hide another.
 */
export class AddressReader {
  #open: Open[] = []
  /** An opening mark has been read, and its address starts at the next character that is not white space. */
  #awaited: Address['form'] | undefined
  #before = '\n'
  /** The offset after the character being read. */
  #offset = 0
  #hasTags = false

  /** The open addresses, outermost first. There are several where renderers may disagree. */
  get addresses(): Address[] {
    const form = this.#awaited
    const all: Address[] = this.#open.map(({ continues: _, ...address }) => address)
    if (form) all.push({ form, start: this.#offset, text: '' })
    // `[Note]: text` is far more often a label than a definition.
    return all.filter(({ form, text }) => form !== 'definition' || /[/:&\\?]/.test(text))
  }

  read(more: string): void {
    const text = this.#before + more
    const origin = this.#offset - this.#before.length
    for (let index = this.#before.length; index < text.length; index++) {
      if (!this.#open.length && !this.#awaited) index = indexOf(OPENING_END, text, index)
      const character = text[index]
      if (!character) break
      const last = (length: number) => text.slice(Math.max(0, index - length), index + 1)
      const recent = last(RECENT)
      this.#offset = origin + index + 1
      if (this.#open.length) this.#advance(character, recent, last(MARKUP))
      // A target may start on the next line, after the marks of a block quote.
      if (this.#awaited && !isSpace(character) && !QUOTE_MARKS.test(recent))
        this.#begin(this.#awaited, character)
      if (/[(:=/?#<.e]/i.test(character)) this.#noticeOpening(recent)
    }
    this.#offset = origin + text.length
    this.#before = text.slice(-MARKUP)
  }

  #advance(character: string, recent: string, markup: string): void {
    const closed = this.#open.filter((open) => !open.continues(character, recent))
    const outer = closed.find(({ form }) => form === 'link' || form === 'html')
    const sound = character === ')' ? SOUND_LINK.exec(markup) : character === '>' && SOUND_TAG.exec(markup)
    const soundFrom = sound ? this.#offset - sound[0].length : Infinity
    this.#open = this.#open.filter((open) => {
      if (closed.includes(open)) return false
      if (open.text.length < MAX_KEPT) open.text += character
      if (character === '\n' && mayDangle(open)) open.continues = forEver
      if (open.form !== 'bare') return true
      // Every renderer stops at a tag or after a sound link, but some take in all that stands within a pair of marks.
      if (character === '<' || open.start >= soundFrom) {
        open.ended = 'unless-paired'
        return character !== ')' && mayOpenPair(open)
      }
      const closesPair = open.ended && `)]}"'`.includes(character)
      const leavesMarkup = outer && open.start >= outer.start
      if (closesPair || (!open.ended && (leavesMarkup || PROSE_MARKS.includes(character))))
        open.ended = 'seemingly'
      return true
    })
  }

  #begin(form: Address['form'], first: string): void {
    const start = this.#offset
    this.#awaited = undefined
    if (form === 'html' && (first === '"' || first === "'"))
      this.#add({ form, start, text: '', continues: (character) => character !== first })
    else if (form !== 'html' && first === '<') this.#add({ form, start, text: '', continues: angledTarget })
    else {
      const continues = form === 'html' ? plainValue : plainTarget()
      if (continues(first, first)) this.#add({ form, start: start - 1, text: first, continues })
    }
  }

  #noticeOpening(recent: string): void {
    const start = this.#offset
    if (recent.endsWith('<')) this.#hasTags = true
    else if (recent.endsWith('](')) this.#awaited = 'link'
    else if (recent.endsWith(']:')) this.#awaited = 'definition'
    else if (this.#hasTags && ATTRIBUTE.test(recent)) this.#awaited = 'html'
    else if (/<style$/i.test(recent)) this.#add({ form: 'html', start, text: '', continues: untilStyleEnds })
    else if (!this.#open.some((open) => open.form === 'bare' && !open.ended && !isContact(open))) {
      const text = BARE_START.exec(recent.slice(-BARE))?.[0]
      if (text) this.#add({ form: 'bare', start: start - text.length, text, continues: untilSpace })
    }
  }

  #add(added: Open): void {
    // Of those that have ended alike, the first that may send something stands for the rest.
    const firstLike = ({ ended }: Open) => this.#open.find((open) => open.ended === ended && !isContact(open))
    const kept = this.#open.filter((open) => !open.ended || open === firstLike(open))
    // Only a text made to confuse nests this deep. One address that never ends keeps the reading linear.
    this.#open = kept.length < 8 ? [...kept, added] : [{ ...added, form: 'html', continues: forEver }]
  }
}
