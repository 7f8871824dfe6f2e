import type { TextFilter } from '../../core/middleware.js'
import { MAX_SPAN_LENGTH, type Place, placeAfter, readCode } from './code.js'
import { decoded } from './escapes.js'
import { MAX_TAG_LENGTH, tagAt } from './html.js'
import { type LinkRules, LOOK_BACK, type Passage, withoutLinks } from './links.js'

/** A word that holds one of these may be an address, which runs on through Chinese to the next white space. */
const ADDRESS_SIGN =
  /\/\/|@|\][(:]|www\.|(?:https?|ftp|mailto|xmpp):|\.[^\s.]+\.[a-z]|\.[^\s\d.][^\s.]+[/?#:]|[&\\]/i

const isSpace = (character: string) => ' \t\r\n'.includes(character)

/** Cuts a stream into passages that no address, link target or tag reaches out of, wherever its chunks end. */
class Passages {
  held = ''
  /** The characters since the last white space or Chinese character. */
  #word = ''
  #isInAddress = false
  #awaitsTarget = false
  /** The text since the latest tag opened, while it may still close. */
  #tag = ''
  #previous = ''
  /** What closes the inline code or the image that is open. */
  #closer = ''

  /** Takes a character, and returns whether the text up to it is a whole passage. */
  add(character: string): boolean {
    const previous = this.#previous
    this.#previous = character
    this.held += character
    if (previous === '<' && /[a-z]/i.test(character)) this.#tag = previous + character
    else if (this.#tag) this.#tag += character
    if (this.#tag.length >= MAX_TAG_LENGTH || (character === '>' && tagAt(this.#tag))) this.#tag = ''
    const opensTarget = previous === ']' && (character === '(' || character === ':')
    this.#awaitsTarget = opensTarget || (this.#awaitsTarget && /[\s>]/.test(character))
    if (character === this.#closer || character === '\n' || this.held.length > MAX_SPAN_LENGTH)
      this.#closer = ''
    else if (character === '`') this.#closer ||= '`'
    else if (previous === '!' && character === '[') this.#closer ||= ')'

    if (character < '\u2e80' && !isSpace(character)) {
      this.#word += character
      return false
    }
    this.#isInAddress =
      !isSpace(character) &&
      (this.#isInAddress || (!!this.#word && ADDRESS_SIGN.test(this.#word.slice(-LOOK_BACK * 10))))
    this.#word = ''
    return !this.#isInAddress && !this.#awaitsTarget && !this.#tag && !this.#closer
  }
}

/** Whether a text that goes on from an earlier call's could finish an address or a link that began there. */
function joinsOn(earlier: string, text: string): boolean {
  if (/\][(:][\s>]*$/.test(earlier)) return true
  const [end, start] = [earlier.split(/[ \t\r\n]/).at(-1), text.split(/[ \t\r\n]/)[0]]
  return !!end && !!start && (ADDRESS_SIGN.test(decoded(end + start)) || end.endsWith('<'))
}

/** A passage that holds code, if no address has to leave it. One that does might take a backtick with it. */
function keptAsCode(passage: Passage, rules: LinkRules): string | undefined {
  if (!passage.isCode?.includes(true)) return
  let removed = 0
  const output = withoutLinks(passage, { ...rules, onRemoved: () => removed++ })
  if (output.replaceAll('< ', '<') !== passage.text.replaceAll('< ', '<')) return
  while (removed--) rules.onRemoved()
  return output
}

interface Stream {
  rules: LinkRules
  /** The end of the text of the run's earlier model calls. */
  earlier: string
  /** Asked for each chunk, because a model that runs its own tools may read a stranger's text midway. */
  isActive(): boolean
}

/** Removes links and images from a stream. It holds back one word, address, image or piece of inline code at a time. */
export function linkFilter({ rules, earlier, isActive }: Stream): TextFilter {
  let passages: Passages | undefined
  let before = earlier
  let isFirst = true
  let place: Place | undefined

  function remember(text: string): void {
    before += text
    if (before.length > LOOK_BACK * 8) before = before.slice(-LOOK_BACK)
  }

  function release(text: string, { isLast }: { isLast: boolean }): string {
    const gap = isFirst && joinsOn(before.slice(-LOOK_BACK), text) ? '\n\n' : ''
    isFirst = false
    const passage = { text, before: before + gap, isLast }
    // The end of the answer closes inline code as a space does.
    const read = readCode(place, isLast ? `${text}\n` : text)
    const output =
      gap + (keptAsCode({ ...passage, isCode: read.isCode }, rules) ?? withoutLinks(passage, rules))
    place = output === text ? read.place : readCode(place, output).place
    remember(output)
    return output
  }

  return {
    push(chunk) {
      if (!passages && !isActive()) {
        remember(chunk)
        return chunk
      }
      if (!passages) {
        passages = new Passages()
        place = before.length < LOOK_BACK ? placeAfter(before) : undefined
      }
      let output = ''
      for (const character of chunk) {
        if (!passages.add(character)) continue
        output += release(passages.held, { isLast: false })
        passages.held = ''
      }
      return output
    },
    flush: ({ final }) => (passages?.held ? release(passages.held, { isLast: final }) : ''),
  }
}
