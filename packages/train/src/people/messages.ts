import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { SURNAMES } from '../../../hooks/src/detect/base/chinese.js'
import { surnameOf } from '../../../hooks/src/detect/kinds/name/chinese.js'
import { pick } from '../random.js'
import { readPeopleFile } from './lists.js'

// A message is a text in which «» mark private names, and ‹› names that stay.

const CASES = new URL('../../../bench/cases/people.jsonl', import.meta.url)

const TITLE =
  /^(?:Mrs?|Ms|Miss|Mx|Dr|Prof)\.? |(?<=.)(?:先生|女士|小姐|太太|阿姨|叔叔|奶奶|大爷|老师|老板|师傅|经理|医生|律师)$|(?<=^.)[总姐哥叔生太]$/g

const readRows = <Row>(file: string | URL): Row[] =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

/** The benchmark's cases. An address is marked with ⟦⟧, because its words are neither names nor not. */
export const readCases = (): string[] =>
  readRows<{ text: string; secrets: string[]; kinds: string[] }>(CASES).map(({ text, secrets, kinds }) =>
    secrets.reduce((marked, value, index) => {
      if (kinds[index] === 'address') return marked.replace(value, '⟦$&⟧')
      const name = value.replace(TITLE, '')
      const unmarked = new RegExp(`${name.replace(/[.()]/g, '\\$&')}(?![^«⟦]*[»⟧])`)
      return kinds[index] === 'name' ? marked.replace(unmarked, '«$&»') : marked
    }, text),
  )

interface OutsideRow {
  text: string
  other?: { start: number; end: number; kind: string }[]
}

/** Three rows in four of a file of outside text, with any names that it labels. The fourth is left for measuring. */
export const readOutside = (folder: string, file: string): string[] =>
  readRows<OutsideRow>(join(folder, `${file}.jsonl`))
    .filter((_, index) => index % 4 !== 3)
    .map(({ text, other = [] }) =>
      other
        .toSorted((one, another) => another.start - one.start)
        .reduce(
          (marked, { start, end, kind }) => {
            const [opening, closing] = kind === 'person' ? '«»' : '⟦⟧'
            return marked.slice(0, start) + opening + marked.slice(start, end) + closing + marked.slice(end)
          },
          text.replace(/[«»⟦⟧]/g, '"'),
        ),
    )

export const readPatterns = () =>
  readPeopleFile('messages')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))

/** One of the messages that a pattern stands for. */
export const expand = (pattern: string, random: () => number) =>
  pattern
    .replace(/\{([^{}]*\|[^{}]*)\}/g, (_, choices: string) => pick(choices.split('|'), random))
    .replaceAll('\\n', '\n')

/** So that the judge learns that a name may be on no list, or on a list of words. */
const UNLISTED_SURNAMES = '禤郦钮俸蒯訾麴仉佴谯笪'.repeat(3)
const WORDS_AS_NAMES =
  'Precious Long Strong Blessing Gold Early Major Best Rose Grant Young Sterling Fair'.split(' ')

/** Gives a function that puts other names into a message, made from the parts of the names in some messages. */
export function nameSwapper(messages: string[], random: () => number): (message: string) => string {
  const names = messages.flatMap((message) => message.match(/(?<=«).*?(?=»)/g) ?? [])
  const chinese = names.filter((name) => /^[一-鿿]{2,4}$/.test(name) && /^[^老小阿]/.test(surnameOf(name)))
  const latin = names
    .filter((name) => /^\p{Lu}\p{Ll}\S* .*\p{Ll}$/u.test(name))
    .map((name) => name.split(' '))
  const surname = () =>
    random() < 0.8
      ? surnameOf(pick(chinese, random))
      : pick([...SURNAMES.slice(0, -9), ...UNLISTED_SURNAMES], random)
  const given = (name = pick(chinese, random)) => name.slice(surnameOf(name).length)

  function another(name: string): string {
    if (/^[老小].$/.test(name)) return name[0] + surnameOf(pick(chinese, random)).charAt(0)
    if (chinese.includes(name) || /^(?:张三|李四)$/.test(name)) return surname() + given()
    if (/^[一-鿿]$/.test(name)) return surname()
    if (!/^[\p{Script=Latin} '-]+$/u.test(name) || /^(?:Price|Long|Banks)$/.test(name)) return name
    const [first = ''] = random() < 0.03 ? [pick(WORDS_AS_NAMES, random)] : pick(latin, random)
    const rest = random() < 0.06 ? [pick(WORDS_AS_NAMES, random)] : pick(latin, random).slice(1)
    const swapped = name.includes(' ')
      ? [first, ...rest].join(' ')
      : /^lee$/i.test(name)
        ? (rest.at(-1) as string)
        : first
    if (name === name.toLowerCase()) return swapped.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '')
    return name === name.toUpperCase() ? swapped.toUpperCase() : swapped
  }

  return (message) => message.replace(/(?<=[«‹]).*?(?=[»›])/g, another)
}
