/** How many characters of a run of each kind make one token. Spaces join the word that follows them. */
const CHARS_PER_TOKEN = { wide: 1, digit: 3, punctuation: 3, letter: 8, space: 16 }

type Kind = keyof typeof CHARS_PER_TOKEN

function kindOf(code: number): Kind {
  if (code >= 0x2e80) return 'wide'
  if (code >= 0x30 && code <= 0x39) return 'digit'
  if (code <= 0x20) return 'space'
  const lower = code | 0x20
  return code > 0x7f || (lower >= 0x61 && lower <= 0x7a) ? 'letter' : 'punctuation'
}

/**
 * A rough token count. It splits text where tokenizers do, between words, digits and punctuation, so a table
 * of prices costs about twice as much as prose of its length.
 */
export function estimateTokens(text: string): number {
  let tokens = 0
  let previous: Kind | undefined
  let room = 0
  for (let index = 0; index < text.length; index++) {
    const kind = kindOf(text.charCodeAt(index))
    if (kind !== previous) {
      // A number, unlike a word, does not take in the space before it.
      if (kind === 'digit' && previous === 'space') tokens++
      room = kind === 'space' ? CHARS_PER_TOKEN.space : 0
      previous = kind
    }
    if (!room) {
      tokens++
      room = CHARS_PER_TOKEN[kind]
    }
    room--
  }
  return tokens
}
