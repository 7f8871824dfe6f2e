// How Markdown, HTML and plain text begin and end an address. Each pattern is tried on the text just read.

/** The characters that may complete an opening mark. */
export const OPENING_END = /[(:=/?#<]|\.(?<=www\.)|e(?<=<style)/gi

export const BARE_START =
  /(?:(?<![a-z])(?:www\.|(?:mailto|tel|sms|https?|xmpp):|data:[a-z]+\/)|(?:\b[a-z]+:)?\/\/|(?<![@\w.-])[\w.-]+\.[a-z]{2,}[/?#])$/i

/** Behind enough white space, the name is out of sight, and may be any. */
export const ATTRIBUTE =
  /(?:[\s/"':](?:href|(?:image)?src(?:set|doc)?|(?:form)?action|poster|data|background|cite|ping|style|content|values|to|on[a-z]+)\s*|\s{64})=$/i

export const QUOTE_MARKS = /(?:^|\n)[\s>]*>$/

/** A link that every renderer takes for one, whatever stands before it: nothing in it could close an earlier mark. */
export const SOUND_LINK = /(?<=[^\\\]])\[[^[\]\\`<>)|^\n]*]\(https?:\/\/[^\s()`<\\|]*\)$/

/** A tag that every renderer takes for one, if it reads tags at all. */
export const SOUND_TAG = /(?<=[^\\])<[a-z][\w:-]*(?: [\w:-]+=(?:"[^"`<>)|\n]*"|'[^'`<>)|\n]*'))*\/?>$/i

export const isSpace = (character: string) => character <= ' '

/** Takes the next character, and the text that ends in it. Returns whether the address goes on. */
export type Continues = (character: string, recent: string) => boolean

export const forEver: Continues = () => true

export const untilSpace: Continues = (character) => !isSpace(character)

export const untilStyleEnds: Continues = (_, recent) => !/<\/style>$/i.test(recent)

/** Runs to white space, or to a bracket that it did not open. */
export function plainTarget(): Continues {
  let depth = 0
  let isEscaped = false
  return (character) => {
    if (!isEscaped) depth += Number(character === '(') - Number(character === ')')
    isEscaped = !isEscaped && character === '\\'
    return depth >= 0 && !isSpace(character)
  }
}

export const angledTarget: Continues = (character, recent) =>
  character !== '\n' && (character !== '>' || recent.endsWith('\\>'))

export const plainValue: Continues = (character) => character !== '>' && !isSpace(character)
