/** One character as its reader takes it. */
export interface Letter {
  /** In lower case. Any white space is `' '`. */
  letter: string
  /** The offset after it. */
  end: number
  isLineBreak?: boolean
  /** More text may yet make it an escape. */
  isOpen?: boolean
}

/** A JSON escape. It has two backslashes in JSON that stands inside a JSON string. */
const ESCAPE = /\\{1,2}(u[\da-fA-F]{4}|[nrt/])/y
const CUT_ESCAPE = /\\{1,2}(?:u[\da-fA-F]{0,3})?$/y

function toLetter(character: string, end: number): Letter {
  if (!character.trim()) return { letter: ' ', end, isLineBreak: character === '\n' }
  return { letter: character.toLowerCase(), end }
}

/** The letter at an offset inside a text, whether it is written plainly or as a JSON escape. */
export function letterAt(text: string, offset: number): Letter {
  const character = text[offset] as string
  if (character !== '\\') return toLetter(character, offset + 1)
  ESCAPE.lastIndex = CUT_ESCAPE.lastIndex = offset
  const code = ESCAPE.exec(text)?.[1]
  if (code) return toLetter(JSON.parse(`"\\${code}"`), ESCAPE.lastIndex)
  return { letter: character, end: offset + 1, isOpen: CUT_ESCAPE.test(text) }
}

/** A term's letters, with one space for each stretch of white space. */
export function lettersOf(term: string): string[] {
  const letters: string[] = []
  for (let offset = 0; offset < term.length; ) {
    const { letter, end } = letterAt(term, offset)
    if (letter !== ' ' || letters.at(-1) !== ' ') letters.push(letter)
    offset = end
  }
  return letters
}
