import { passesLuhn, passesMod11, passesMod97 } from '../../detect/base/checksums.js'
import type { Span } from '../../detect/base/kind.js'
import { placeholderFor } from '../../detect/placeholder.js'
import type { Replace } from '../../text/replacer.js'
import { isValue } from './finder.js'
import { keyOf } from './values.js'
import { partOf } from './vault.js'

const pad = (number: number, length: number) => String(number % 10 ** length).padStart(length, '0')

const isChinese = (value: string) => /[\u4e00-\u9fff]/.test(value)

/** The first of a pattern's hundred variants that passes a check. `??` marks what varies. */
function checked(pattern: string, passes: (value: string) => boolean): string {
  const variants = Array.from({ length: 100 }, (_, digits) => pattern.replace('??', pad(digits, 2)))
  return variants.find(passes) as string
}

/** The value's shape, with none of its digits. */
function sameShape(value: string, number: number): string {
  const digits = `2468013579${pad(number, 3)}`
  let left = value.replace(/\D/g, '').length
  return value.replace(/\d/g, () => digits.at(-((--left % digits.length) + 1)) as string)
}

const pick = (list: ArrayLike<string>, number: number) => list[number % list.length] as string

function nameFor(value: string, number: number): string {
  const round = Math.floor(number / 7)
  if (isChinese(value))
    return pick('张李赵孙周吴郑', number) + pick(['明远', '思雨', '志华', '晓琳', '文杰'], round + number)
  const first = pick(['Alex', 'Jane', 'Peter', 'Laura', 'Simon', 'Nora', 'Oscar'], number)
  return `${first} ${pick(['Doe', 'Roe', 'Bloggs', 'Sample', 'Mustermann'], round + number)}`
}

function partOfName(name: string, part: ReturnType<typeof partOf>): string {
  const [firstName, surname] = isChinese(name) ? [name.slice(1), name.slice(0, 1)] : name.split(' ')
  return (part === 'surname' ? surname : firstName) as string
}

/** By kind, the value that stands for the `number`th. Where ranges are set aside for examples, they come from those. */
const INVENTORS: Record<string, (value: string, number: number) => string> = {
  email: (_, number) => `person${number}@example.org`,
  phone: (value, number) =>
    /^(?:\+?86)?1[3-9]\d{9}$/.test(keyOf('phone', value))
      ? `1380013${pad(8000 + number, 4)}`
      : `+1 ${201 + Math.floor(number / 100)} 555 01${pad(number, 2)}`,
  card: (_, number) => checked(`4111111111${pad(number, 4)}??`, passesLuhn),
  cn_id: (_, number) =>
    checked(`110105${1950 + (number % 50)}0101${pad(Math.floor(number / 50), 2)}??`, passesMod11),
  ssn: (_, number) => `219-09-${pad(number, 4)}`,
  iban: (_, number) => checked(`GB??WEST1234569876${pad(number, 4)}`, passesMod97),
  ip: (_, number) => `198.51.${100 + Math.floor(number / 250)}.${(number % 250) + 1}`,
  passport: (_, number) => `E1234${pad(number, 4)}`,
  secret: (value, number) => {
    if (/^\d+$/.test(value)) return sameShape(value, number)
    return value.length < 20 ? `Examp1e!pw${number}` : `sk-example0000000000000000${pad(number, 4)}`
  },
  name: nameFor,
  address: (value, number) =>
    isChinese(value)
      ? `北京市朝阳区示例路${number}号101室`
      : `${number} Example Street, Springfield, IL 62701`,
  birth_date: (_, number) => `${1970 + (number % 30)}-01-${pad(1 + (Math.floor(number / 30) % 28), 2)}`,
  handle: (value, number) => (/^\d+$/.test(value) ? sameShape(value, number) : `wxid_example${number}`),
}

/** Replaces each value with an invented one of its kind: the same one each time, and never the value itself. */
export function inventor(): Replace<Span> {
  const invented = new Map<string, string>()
  const counts = new Map<string, number>()

  function invent(kind: string, value: string): string {
    const key = keyOf(kind, value)
    let made = invented.get(key)
    while (made === undefined || keyOf(kind, made) === key) {
      const number = (counts.get(kind) ?? 0) + 1
      counts.set(kind, number)
      const make = Object.hasOwn(INVENTORS, kind) ? INVENTORS[kind] : undefined
      // Of an app's own kind, only digits can be told from the part that makes it one.
      const isNumbered = /^\D{0,4}[\d -]{4,}\D?$/.test(value)
      made = make?.(value, number) ?? (isNumbered ? sameShape(value, number) : placeholderFor(kind))
      if (made === placeholderFor(kind)) break
    }
    invented.set(key, made)
    return made
  }

  return (span, written) => {
    if (!isValue(span)) return undefined
    if (span.kind !== 'name') return invent(span.kind, written)
    const { shortFor } = span
    if (shortFor) return partOfName(invent('name', shortFor), partOf(written, shortFor))
    // One character or one word is a surname or a first name, and so must its stand-in be.
    const made = invent('name', written)
    return /^(?:.|[a-z]+)$/i.test(written)
      ? partOfName(made, isChinese(written) ? 'surname' : 'first_name')
      : made
  }
}
