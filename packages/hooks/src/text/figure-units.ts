/** What a figure's digits are to be read as. */
export interface Unit {
  /** `ratio`: per cent or basis points. `amount`: it has a currency, a scale or a measure. */
  kind: 'ratio' | 'amount' | 'bare'
  /** What the digits are multiplied by: 0.01 for per cent, 1e8 for 亿. */
  factor: number
}

export const BARE: Unit = { kind: 'bare', factor: 1 }
export const AMOUNT: Unit = { kind: 'amount', factor: 1 }
export const PERCENT: Unit = { kind: 'ratio', factor: 0.01 }

const scaled = (factor: number): Unit => ({ kind: 'amount', factor })

/** What may follow a figure's digits. The first that matches wins. */
const SUFFIXES: [string, Unit][] = [
  ['\\)? ?(?:%|％|per ?cent(?:age[ -]points?)?\\b|pcts?\\b|pp(?:ts?)?\\b|[个個]?百分[点點])', PERCENT],
  ['bps?\\b|basis[ -]points?|[个個]?基[点點]', { kind: 'ratio', factor: 1e-4 }],
  ['‰', { kind: 'ratio', factor: 1e-3 }],
  ['成(?![交本长長为為员員功立分份品])', { kind: 'ratio', factor: 0.1 }],
  ['\\)? ?(?:trillions?\\b|tr?n\\b)|[万萬] *[亿億]', scaled(1e12)],
  ['\\)? ?(?:billions?\\b|bl?n\\b|bil\\b)|十 *[亿億]', scaled(1e9)],
  ['\\)? ?(?:millions?\\b|m[nm]\\b|mln\\b|mil\\b)|百 *[万萬]', scaled(1e6)],
  ['\\)? ?thousands?\\b', scaled(1e3)],
  ['千 *[亿億]', scaled(1e11)],
  ['百 *[亿億]', scaled(1e10)],
  ['[多余餘]?[亿億]', scaled(1e8)],
  ['千 *[万萬]|crores?\\b', scaled(1e7)],
  ['lakhs?\\b', scaled(1e5)],
  ['[多余餘]?[万萬]', scaled(1e4)],
  ['千(?![瓦克米卡伏])', scaled(1e3)],
  ['cents?\\b|美分|港仙', scaled(0.01)],
]

const SUFFIX = new RegExp(` {0,8}(?:${SUFFIXES.map(([pattern]) => `(${pattern})`).join('|')})`, 'iy')

/** These count only right after the digits: `$5m`, `1.2B`. */
const LETTERS: Record<string, number> = { k: 1e3, m: 1e6, b: 1e9, t: 1e12 }
const LETTER = /[kmbt](?![a-z\d])/iy

const MEASURE =
  / ?(?:[美港欧歐日]?元|[股手块塊]|(?:shares?|dollars?|yuan|euros?|USD|CNY|RMB|HKD|EUR|GBP)\b)/iy

function matchAt(pattern: RegExp, text: string, at: number) {
  pattern.lastIndex = at
  return pattern.exec(text)
}

/** The unit written at `at`, just after some digits, and how much of it belongs to the figure. */
export function unitAt(text: string, at: number): { unit: Unit; length: number } | undefined {
  const suffix = matchAt(SUFFIX, text, at)
  const entry = suffix && SUFFIXES[suffix.findIndex((group, index) => index && group) - 1]
  if (entry) return { unit: entry[1], length: suffix[0].length }
  const factor = LETTERS[matchAt(LETTER, text, at)?.[0].toLowerCase() ?? '']
  if (factor) return { unit: scaled(factor), length: 1 }
  return matchAt(MEASURE, text, at) ? { unit: AMOUNT, length: 0 } : undefined
}

/** How a heading, a caption or a field's name gives the scale of the figures under it. */
const DECLARATIONS: [RegExp, number][] = [
  [/(?<![\d.] ?)thousands|\(thousand|['’$£€(]000s?\b(?![,.]\d)|[(（：:]\D{0,3}千[元股]|[$£€]k\b/i, 1e3],
  [
    /(?<![\d.] ?)millions|(?:\bin|[$£€(]|USD|RMB|EUR) ?(?:million|m[nm]?\b)|_m[nm]?"|(?<![\d.] ?)百[万萬]/i,
    1e6,
  ],
  [/(?<![\d.] ?)billions|(?:\bin|[$£€(]|USD|RMB|EUR) ?(?:billion|bn\b)|[$£€]b\b|_bn?"/i, 1e9],
  [/[(（：:"_/|](?:人民币|人民幣)? ?[万萬]/, 1e4],
  [/[(（：:"_/|](?:人民币|人民幣)? ?[亿億]/, 1e8],
]

/** The scales that a text declares for figures that have none, as in "(in millions)" or "单位：万元". */
export const declaredScales = (text: string) =>
  DECLARATIONS.flatMap(([pattern, factor]) => {
    const at = text.search(pattern)
    return at < 0 ? [] : { at, factor }
  })
