import { readFileSync } from 'node:fs'
import { ADDRESS, CHARACTER, FIRST_GRAMMAR, FIRST_TOPIC, WORD } from '../../../hooks/src/detect/base/lists.js'
import { ADDRESS_WORDS, CHARACTERS, type Part, WORDS } from '../../../hooks/src/detect/base/word-table.js'

export interface Entry {
  part: Part
  word: string
  list: number
}

export const readPeopleFile = (name: string) =>
  readFileSync(new URL(`../../people/${name}.txt`, import.meta.url), 'utf8').replaceAll('\r', '')

const withoutComments = (source: string) => source.replace(/^# .*\n?|^#\n/gm, '')
const wordsIn = (source: string) => withoutComments(source).match(/\S+/g) ?? []

/** The lists of a file that names each in a heading. */
function namedLists(file: string, numbers: Record<string, number>): [number, string[]][] {
  const [, ...sections] = readPeopleFile(file).split(/^## /m)
  return sections.map((section) => {
    const [heading = '', ...words] = wordsIn(section)
    const list = numbers[heading]
    if (!list) throw new Error(`${file}.txt: "${heading}" is not one of ${Object.keys(numbers).join(', ')}.`)
    return [list, words]
  })
}

/** The lists of a file in which each paragraph is one, numbered from `first` to at most `last`. */
function paragraphLists(file: string, first: number, last: number): [number, string[]][] {
  const paragraphs = readPeopleFile(file)
    .split(/\n\s*\n/)
    .map(wordsIn)
    .filter((words) => words.length)
  const most = last - first + 1
  if (paragraphs.length > most)
    throw new Error(`${file}.txt may have ${most} paragraphs, and has ${paragraphs.length}.`)
  return paragraphs.map((words, index) => [first + index, words])
}

function entriesOf(part: Part, lists: [number, string[]][]): Entry[] {
  const entries = lists.flatMap(([list, words]) =>
    words.map((word) => ({ part, word: word.toLowerCase(), list })),
  )
  const seen = new Set<string>()
  const twice = entries.filter(({ word }) => seen.has(word) || !seen.add(word)).map(({ word }) => word)
  if (twice.length) throw new Error(`A word may be on one list only. Listed twice: ${twice.join(' ')}`)
  return entries
}

/** Every word of the lists in packages/train/people. */
export const readEntries = (): Entry[] => [
  ...entriesOf(WORDS, [
    [WORD.everyday, wordsIn(readPeopleFile('everyday'))],
    [WORD.given, wordsIn(readPeopleFile('given-names'))],
    [WORD.public, wordsIn(readPeopleFile('public'))],
    ...namedLists('name-parts', WORD),
    ...paragraphLists('grammar', FIRST_GRAMMAR, FIRST_TOPIC - 1),
    ...paragraphLists('topics', FIRST_TOPIC, WORDS.lastList),
  ]),
  ...entriesOf(CHARACTERS, namedLists('characters', CHARACTER)),
  ...entriesOf(ADDRESS_WORDS, namedLists('address-words', ADDRESS)),
]
