import { isCapitalAt, isHan } from '../../base/characters.js'
import { isCommonWord, listOfWord } from '../../base/english.js'
import { WORD } from '../../base/lists.js'
import { surnameOf, TITLE } from './chinese.js'

/** Whether the text between two offsets is a mention of the name. */
export type MentionTest = (text: string, start: number, end: number) => boolean

/** One way to call a person. */
export interface NameForm {
  text: string
  isMention?: MentionTest
}

/** How far past a name a `MentionTest` reads. */
export const MENTION_REACH = 8

const PERSON_FOLLOWS = /^(?:$|[^ \w]| (?:is|was|has|had|said|and|here|from|who)\b)/

/** "Will" is the name in "Ask Will" and "Will is my son", and not in "Will AAPL rise?" or "in May 2024". */
function isUsedAsName(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - 6), start)
  const after = text.slice(end, end + MENTION_REACH)
  if (!isCapitalAt(text, start) || /^,? \d/.test(after) || /\b(?:in|since|last|next) $/i.test(before))
    return false
  return !/(?:^|[.!?\n:"“*-])\s*$/.test(before) || PERSON_FOLLOWS.test(after)
}

/** A first name with another surname is someone else, such as Charles Schwab. */
const standsAlone = (text: string, start: number, end: number) =>
  !/^ [A-Z][a-z]/.test(text.slice(end, end + 3)) && !/[\w@./-]/.test(text.charAt(start - 1))

const isBeforeTitle: MentionTest = (text, _start, end) => TITLE.test(text.slice(end, end + 2))

const isAfterTitle: MentionTest = (text, start) =>
  /\b(?:mrs?|ms|miss|mx|dr|prof)\.? $/i.test(text.slice(Math.max(0, start - 7), start))

const isWord = (name: string) => isCommonWord(name) || listOfWord(name) === WORD.wordOrName

function chineseFormsOf(name: string): NameForm[] {
  const surname = surnameOf(name)
  if (name === surname || name.length === 1) return [{ text: name, isMention: isBeforeTitle }]
  const [first = ''] = name.split(/[·•・]/)
  if (first !== name) return first.length > 1 ? [{ text: name }, { text: first }] : [{ text: name }]
  if (!surname) return [{ text: name }]
  const given = name.slice(surname.length)
  const forms = [{ text: name }, { text: surname, isMention: isBeforeTitle }]
  return given.length === 2 && !TITLE.test(given) ? [...forms, { text: given }] : forms
}

/** A name in full, then the other ways to call its bearer: `王`先生 and `建国` for `王建国`, `Mei` and Ms `Tan`. */
export function formsOf(name: string): NameForm[] {
  if (isHan(name.charCodeAt(0))) return chineseFormsOf(name)
  const words = name.split(/\s+/)
  if (words.length === 1) return [{ text: name, isMention: isWord(name) ? isUsedAsName : undefined }]
  const [first = ''] = words
  const forms: NameForm[] = [{ text: name }, { text: words.at(-1) as string, isMention: isAfterTitle }]
  if (!/^[^.,]{3,}$/.test(first)) return forms
  const isMention: MentionTest = (...place) =>
    standsAlone(...place) && (!isWord(first) || isUsedAsName(...place))
  return [...forms, { text: first, isMention }]
}
