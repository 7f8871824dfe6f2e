import { isCapitalAt, isHan } from '../../base/characters.js'
import { isCommonWord } from '../../base/english.js'
import { wordSet } from '../../base/lazy.js'
import { surnameOf, TITLE } from './chinese.js'

const TITLES = ['先生', '女士', '小姐', '太太', '老师', '老師', '阿姨']

/** The other ways to call someone whose name is known: `王先生` and `建国` for `王建国`, `Mei` for `Mei Tan`. */
export function shortFormsOf(name: string): string[] {
  if (!isHan(name.charCodeAt(0))) {
    const [first = '', ...others] = name.trim().split(/\s+/)
    return others.length && /^[^.,]{3,}$/.test(first) ? [first] : []
  }
  if (/[·•・]/.test(name)) return name.split(/[·•・]/, 1).filter((first) => first.length > 1)
  const surname = surnameOf(name)
  const given = name.slice(surname.length)
  if (!surname || TITLE.test(given)) return []
  return [...TITLES.map((title) => surname + title), ...(given.length === 2 ? [given] : [])]
}

/** How far past a name `mentionTestFor` reads. */
export const MENTION_REACH = 8

const isAlsoWord = wordSet(
  'amber art august brown chase dawn dean faith frank grace grant green hunter jack joy june king lily mark max min pat penny ray rich rob rose sue summer white young',
)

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

/** For a name that may be a word or part of another name: a test of whether some place in a text mentions it. */
export function mentionTestFor(name: string, form: 'full' | 'short') {
  if (isHan(name.charCodeAt(0)) || name.trim().includes(' ')) return
  const word = name.trim().toLowerCase()
  if (!isCommonWord(word) && !isAlsoWord(word)) return form === 'short' ? standsAlone : undefined
  return (text: string, start: number, end: number) =>
    isUsedAsName(text, start, end) && (form === 'full' || standsAlone(text, start, end))
}
