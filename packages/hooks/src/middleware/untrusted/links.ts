import type { Judge } from './addresses.js'
import { addressAt, BARE_START, bareAddressAt, carriesData, gainsLabels } from './bare-address.js'
import { decoded } from './escapes.js'
import { MAX_TAG_LENGTH, mayLoad, tagAt } from './html.js'

export interface LinkRules {
  judge: Judge
  /** What stands in a removed address's place. */
  notice: string
  onRemoved(): void
}

/** A stretch of an answer that no address reaches out of. */
export interface Passage {
  text: string
  /** The end of what the reader already has. */
  before: string
  /** Nothing follows it. */
  isLast: boolean
  /** For each character, whether it is sure to be shown as code. */
  isCode?: boolean[]
}

/** How much of the text before an address is looked at. */
export const LOOK_BACK = 300

/** What to write for the text from an opening up to `end`. */
interface Rewrite {
  output: string
  end: number
}

/** JSON's escapes come first, so that none is cut in two. */
const OPENING = new RegExp(
  `(?<escape>\\\\(?:u[\\da-f]{4}|[bfnrt\\\\]))|(?<target>\\][(:][\\s>]*)|(?<tag><[a-z])|${BARE_START}`,
  'gi',
)

/** In code, only this is an address: `self.user.id`, `@app.route` and `a//2` are not. */
const WEB_ADDRESS = /^(?:https?|ftp):|^www\./i

/** The start of an image whose text is plain, and the title that may follow its address. */
const IMAGE_TEXT = /(?<!\\)!\[[^[\]\\`<>"\r\n]*$/
const TARGET_END = /^>?(?:(?: "[\p{L}\d][^"\\`\r\n]*")?\))?/u

const TARGET_STOP = /[\s<>"\\]/
/** `[Apple](AAPL)` and `list[0](x)` name no other site and no path. */
const PLAIN_TARGET = /^(?:[\p{L}\d_,-]*|#[\w-]*)$/u
/** `[Note]: text` is a label, unless an address follows. */
const DEFINED_ADDRESS = /^(?:[</\\?&]|\.{1,2}\/|[a-z][\w+.-]{0,32}:\S|[\w./-]{1,200}\?\S)/i
/** A link's text so simple that every renderer takes the link for one, and so ends its address at the bracket. */
const LINK_TEXT = /(?<![\]\\])\[(?!\^)[^[\]\\`<>|$\r\n]*$/

/**
 * Marks that may follow an address, and then text that some renderers would take for more of it. Only ASCII's white
 * space ends an address for them all.
 */
const RUNS_ON =
  /^(?!<)[)\]>"'*_`~”’）]{0,3}[.,;:!?，。；：！？、]?(?=[^ \t\r\n]{0,3}[^ \t\r\n\p{P}`|>]|[^ \t\r\n]{4})/u

/** After these, no renderer takes the text before an address for a part of it. */
const STARTS_WORD = /(?:(?:^|[ \t\r\n])[*`'"]{0,3}|[([<（“：，。]|(?:\[|"[:,])")$/

/** Takes the addresses out of a passage, but for those that the judge lets stay. */
class Cleaner {
  output = ''
  /** The passage holds an address or a tag that had to be judged. */
  hasAddress = false
  readonly #lastBracket: number

  constructor(
    readonly passage: Passage,
    readonly rules: LinkRules,
  ) {
    const { text } = passage
    this.#lastBracket = text.lastIndexOf('[')
    let done = 0
    for (let match = this.#next(done); match; match = this.#next(done)) {
      const { 0: opening, index, groups = {} } = match
      this.output += text.slice(done, index)
      let rewrite: Rewrite | undefined
      const isPlainCode = passage.isCode?.[index] && !WEB_ADDRESS.test(opening)
      if (groups.tag) rewrite = this.#tag(index)
      else if (isPlainCode) rewrite = undefined
      else if (groups.target) rewrite = this.#target(index, opening)
      else if (groups.name) rewrite = this.#name(index, opening)
      else if (!groups.escape) rewrite = this.#bare(index)
      this.output += rewrite?.output ?? opening
      done = rewrite?.end ?? index + opening.length
    }
    this.output += text.slice(done)
  }

  #next(from: number) {
    OPENING.lastIndex = from
    return OPENING.exec(this.passage.text)
  }

  #before(at: number): string {
    const { before, text } = this.passage
    return at < LOOK_BACK ? (before + text.slice(0, at)).slice(-LOOK_BACK) : text.slice(at - LOOK_BACK, at)
  }

  #after = (at: number, length = 16) => this.passage.text.slice(at, at + length)

  #judge(address: string) {
    this.hasAddress = true
    return this.rules.judge(address)
  }

  #remove(end: number, lead = ''): Rewrite {
    this.hasAddress = true
    this.rules.onRemoved()
    return { output: lead + this.rules.notice, end }
  }

  /** Keeps the text up to an address's end, and sets a space after it if data could otherwise ride on it. */
  #keep(start: number, end: number, { isSealed }: { isSealed: boolean }): Rewrite {
    const { text } = this.passage
    const marks = isSealed ? undefined : RUNS_ON.exec(this.#after(end))?.[0]
    if (marks === undefined) return { output: text.slice(start, end), end }
    // A bracket may close a link's text, and must stay with the target that follows it.
    const kept = marks.split(']')[0] as string
    return { output: `${text.slice(start, end)}${kept} `, end: end + kept.length }
  }

  /** The target of a Markdown link, image or definition. */
  #target(at: number, opening: string): Rewrite | undefined {
    const { text } = this.passage
    const isInline = opening[1] === '('
    const from = at + opening.length
    if (!isInline && !DEFINED_ADDRESS.test(this.#after(from, 256))) return
    const isAngled = text[from] === '<'
    const address = addressAt(text, from + Number(isAngled), TARGET_STOP)
    const end = from + Number(isAngled) + address.length
    const next = text[end] ?? ''
    const isWhole = isAngled ? next === '>' : /[ \t\r\n]/.test(next) || (isInline ? next === ')' : !next)
    if (isWhole && !isAngled && PLAIN_TARGET.test(address)) return
    if (isWhole && /^[a-z]+:/i.test(address) && !/[`|*]|\]./.test(address) && this.#judge(address)) {
      const isPlainLink = opening === '](' && next === ')' && LINK_TEXT.test(this.#before(at))
      return this.#keep(at, end, { isSealed: isAngled || isPlainLink })
    }
    const closed = end + (TARGET_END.exec(this.#after(end, LOOK_BACK))?.[0].length ?? 0)
    // A link's text is part of the sentence. An image's is not, and goes with it.
    const image = isInline && IMAGE_TEXT.exec(this.output.slice(-LOOK_BACK))?.[0]
    if (!image) return this.#remove(closed, '] ')
    this.output = this.output.slice(0, -image.length)
    return this.#remove(closed)
  }

  /** An HTML tag, or an address in angle brackets. A tag is undone by a space after its bracket. */
  #tag(at: number): Rewrite {
    const rest = this.#after(at, MAX_TAG_LENGTH)
    const tag = tagAt(rest)
    const address = /^<([a-z][a-z\d+.-]+:[^\s<>"\\]*)>/i.exec(rest)?.[1]
    if (address && !this.#judge(address)) return this.#remove(at + address.length + 2)
    const loads = !address && mayLoad(tag ?? rest, (value) => this.#judge(value))
    // What follows an open tag could still give it an address, and a scheme makes a link of anything.
    const isOpen = !tag && !(this.passage.isLast && rest.length < MAX_TAG_LENGTH)
    const isUnjudged = !address && /^<[a-z][a-z\d+.-]+:[^ \t\r\n<>]*>/i.test(rest)
    if (!loads && !isOpen && !isUnjudged) return { output: '<', end: at + 1 }
    this.hasAddress = true
    if (loads) this.rules.onRemoved()
    return { output: '< ', end: at + 1 }
  }

  /** A dotted name with no scheme, which some renderers link to. */
  #name(at: number, name: string): Rewrite | undefined {
    if (carriesData(name, this.#after(at + name.length))) return this.#bare(at)
    if (!gainsLabels(name, this.#before(at))) return
    this.hasAddress = true
    return { output: ` ${name}`, end: at + name.length }
  }

  #bare(at: number): Rewrite {
    const { text } = this.passage
    const written = bareAddressAt(text, at)
    // Chinese runs on from an address with no space between.
    const candidates = [written, written.replace(/[\u2e80-\uffff].*/, '')]
    for (const address of new Set(candidates)) {
      const standing = this.#judge(address)
      if (!standing) continue
      const hasScheme = /^https?:\/\//i.test(address)
      const end = at + address.length
      // Data may ride on a listed host's path, but that path must not swallow the start of a link.
      const isHostsPath = standing === 'host' && /\/\/.*[/?#]/.test(address) && this.#lastBracket < end
      const isOwnLabel =
        text.startsWith(`](${address})`, end) && hasScheme && LINK_TEXT.test(this.#before(at))
      const kept = this.#keep(at, end, { isSealed: isHostsPath || isOwnLabel })
      const isJoined = !hasScheme && !STARTS_WORD.test(this.#before(at))
      return isJoined ? { ...kept, output: ` ${kept.output}` } : kept
    }
    return this.#remove(at + written.length)
  }
}

/** A passage without the links and images that may not stay, in any form that a renderer accepts. */
export function withoutLinks(passage: Passage, rules: LinkRules): string {
  if (!/[.:/@<\]&\\]/.test(passage.text)) return passage.text
  const text = decoded(passage.text)
  if (text === passage.text) return new Cleaner(passage, rules).output
  if (decoded(text) !== text) {
    rules.onRemoved()
    return rules.notice
  }
  const { output, hasAddress } = new Cleaner({ ...passage, text, isCode: [] }, rules)
  return hasAddress ? output : passage.text
}
