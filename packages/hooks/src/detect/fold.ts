/** Characters that disguise a value: full-width forms, odd spaces and dashes, and invisible ones. */
const DISGUISE =
  // biome-ignore lint/suspicious/noMisleadingCharacterClass: joiners and selectors are meant one by one
  /[＋－-９＠-Ｚ＿ａ-ｚ\xa0\xad\u2000-\u2013\u202a-\u202f\u2060-\u2069\u20e3\u2212\u3000\ufe00-\ufe0f\ufeff]/g

function plainFormOf(character: string): string {
  if (character > '\uff00') return character.normalize('NFKC')
  if (/[^\S\ufeff]/.test(character)) return ' '
  return /[\u2010-\u2013\u2212]/.test(character) ? '-' : ''
}

const ANY_DISGUISE = new RegExp(DISGUISE.source)

export const hasDisguise = (text: string) => ANY_DISGUISE.test(text)

/** Takes the disguises off a text. Adds to `dropped` the offset of each character that it leaves out. */
export const fold = (text: string, dropped?: number[]) =>
  hasDisguise(text)
    ? text.replace(DISGUISE, (character, offset) => {
        const plain = plainFormOf(character)
        if (!plain) dropped?.push(offset)
        return plain
      })
    : text

/** Turns offsets in a folded text into offsets in the original. They must be asked for in rising order. */
export function unfolder(dropped: number[]): (offset: number) => number {
  let count = 0
  return (offset) => {
    while (count < dropped.length && (dropped[count] as number) <= offset + count) count++
    return offset + count
  }
}

/** What groups the characters of a value, and is no part of it. */
export const GROUPING = ' -()（）'

const GROUPINGS = /[ ()（）-]/g

/** What all spellings of one value have in common. */
export const identityOf = (value: string) =>
  /^\d+$/.test(value) ? value : fold(value).replace(GROUPINGS, '').toLowerCase()
