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
  /** It has met a tag, or the end of the link that it stood in. It goes on only for a renderer that takes those for text. */
  isOverrun?: boolean
}

const MAX_KEPT = 2000

/** What an opening mark is looked for in. Runs of white space count as one character. */
const RECENT = 24

const BARE_START =
  /(?:(?<![a-z])(?:www\.|(?:mailto|tel|sms|https?|xmpp):|data:[a-z]+\/)|(?:\b[a-z]+:)?\/\/|(?<![@\w.-])[\w.-]+\.[a-z]{2,}[/?#])$/i
const ATTRIBUTE =
  /[ /"':](?:href|(?:image)?src(?:set|doc)?|(?:form)?action|poster|data|background|cite|ping|style|content|values|to|on[a-z]+) ?= ?$/i

const OPENING_END = /[(:=/?#<]|\.(?<=www\.)|e(?<=<style)/gi

/** Of addresses that overlap, the one that is marked up as such. */
export const plainestOf = (addresses: Address[]) =>
  addresses.find(({ form }) => form === 'link' || form === 'html') ??
  addresses.find(({ isOverrun }) => !isOverrun)

/** It opens the reader's mail or phone, and sends nothing. After a `?` comes a message to someone else. */
export const isContact = ({ text }: Address) => /^[\\"']*(?:mailto|tel|sms):[^?]{0,300}$/i.test(text)

const isWebAddress = (address: Address) =>
  address.form === 'bare' && !address.isOverrun && !isContact(address)

const isSpace = (character: string) => character <= ' '

interface Open extends Address {
  /** Takes the next character, and returns whether the address goes on. */
  continues(character: string, recent: string): boolean
}

/** Runs to white space, or to a bracket that it did not open. */
function plainTarget(): Open['continues'] {
  let depth = 0
  let isEscaped = false
  return (character) => {
    if (!isEscaped) depth += Number(character === '(') - Number(character === ')')
    isEscaped = !isEscaped && character === '\\'
    return depth >= 0 && !isSpace(character)
  }
}

function attributeValue(first: string): Open['continues'] {
  if (first === '"' || first === "'") return (character) => character !== first
  return (character) => character !== '>' && !isSpace(character)
}

const overrun: Open['continues'] = (character) => /[!-=?-~]/.test(character)

const angledTarget: Open['continues'] = (character, recent) =>
  character !== '\n' && (character !== '>' || recent.endsWith('\\>'))

/**
 * Follows the addresses in Markdown, HTML and plain text. Renderers differ on what is code, a comment or a
 * broken link, so each opening mark counts wherever it stands, and none can hide another.
 */
export class AddressReader {
  #open: Open[] = []
  /** An opening mark has been read, and its address starts at the next character that is not white space. */
  #awaited: Address['form'] | undefined
  #recent = ''
  #offset = 0
  #hasTags = false

  /** The open addresses, outermost first. There are several where renderers may disagree. */
  get addresses(): Address[] {
    const form = this.#awaited
    const awaited: Open[] = form ? [{ form, start: this.#offset, text: '', continues: () => true }] : []
    return (
      [...this.#open, ...awaited]
        // `[Note]: text` is far more often a label than a definition.
        .filter(({ form, text }) => form !== 'definition' || /[/:&\\?]/.test(text))
        .map(({ continues: _, ...address }) => address)
    )
  }

  get address(): Address | undefined {
    return plainestOf(this.addresses)
  }

  read(text: string): void {
    for (let index = 0; index < text.length; index++, this.#offset++) {
      if (!this.#open.length && !this.#awaited) index = this.#skipProse(text, index)
      const character = text[index] as string
      const followsSpace = this.#recent.endsWith(' ')
      if (!isSpace(character)) this.#recent = this.#recent.slice(-RECENT) + character
      else if (!followsSpace) this.#recent += ' '
      if (this.#open.length) this.#advance(character)
      // A target may start on the next line, after the marks of a block quote.
      if (this.#awaited && !isSpace(character) && !(character === '>' && followsSpace)) this.#begin(character)
      if ('(:=/.?#<e'.includes(character) || character === 'E') this.#noticeOpening(character)
    }
  }

  /** Moves on to the next character that may complete an opening mark, or else to the last. */
  #skipProse(text: string, from: number): number {
    // A mark may have begun in the text before this one.
    if (from < 5) return from
    OPENING_END.lastIndex = from
    const index = OPENING_END.test(text) ? OPENING_END.lastIndex - 1 : text.length - 1
    this.#recent = (this.#recent + text.slice(from, index)).replace(/[\0- ]+/g, ' ').slice(-RECENT)
    this.#offset += index - from
    return index
  }

  #advance(character: string): void {
    const ended = this.#open.filter((open) => !open.continues(character, this.#recent))
    if (ended.length) this.#open = this.#open.filter((open) => !ended.includes(open))
    const outer = ended.find(({ form }) => form === 'link' || form === 'html')
    for (const open of this.#open) {
      if (open.text.length < MAX_KEPT) open.text += character
      if (open.form === 'bare' && (character === '<' || (outer && open.start >= outer.start))) {
        open.isOverrun = true
        open.continues = overrun
      }
    }
  }

  #begin(first: string): void {
    const form = this.#awaited as Address['form']
    const isDelimiter = form === 'html' ? first === '"' || first === "'" : first === '<'
    const continues = form === 'html' ? attributeValue(first) : isDelimiter ? angledTarget : plainTarget()
    this.#awaited = undefined
    if (isDelimiter) this.#add({ form, start: this.#offset + 1, text: '', continues })
    else if (continues(first, this.#recent)) this.#add({ form, start: this.#offset, text: first, continues })
  }

  #noticeOpening(character: string): void {
    const recent = this.#recent
    const next = this.#offset + 1
    if (character === '<') this.#hasTags = true
    else if (recent.endsWith('](')) this.#awaited = 'link'
    else if (recent.endsWith(']:')) this.#awaited = 'definition'
    else if (character === '=') {
      if (this.#hasTags && ATTRIBUTE.test(recent)) this.#awaited = 'html'
    } else if (character === 'e' || character === 'E') {
      if (!this.#hasTags || !/<style$/i.test(recent)) return
      this.#add({ form: 'html', start: next, text: '', continues: (_, seen) => !/<\/style>$/i.test(seen) })
    } else if (!this.#open.some(isWebAddress)) {
      const text = BARE_START.exec(recent)?.[0]
      const continues = (character: string) => !isSpace(character)
      if (!text) return
      this.#open = this.#open.filter(({ isOverrun }) => !isOverrun)
      this.#add({ form: 'bare', start: next - text.length, text, continues })
    }
  }

  #add(open: Open): void {
    // Only a text made to confuse nests this deep. One address that never ends keeps the reading linear.
    if (this.#open.length < 8) this.#open.push(open)
    else this.#open = [{ ...open, form: 'html', continues: () => true }]
  }
}
