import { type Rule, type Site, type Span, spanOf } from '../base/kind.js'

const BRACKETED = /^[[【［] ?([a-z](?:[a-z_\\ ]{0,24}[a-z])?)(?:\\?[ _-]?(\d{1,6}))? ?\\?[\]】］]/i

const kindOf = (label: string) => label.toLowerCase().replace(/[\\ _]+/g, '_')

function findBracketed(site: Site): Span | undefined {
  const inside = site.take(/[\w\\ -]{0,36}/y)
  const match = inside && BRACKETED.exec(site.trigger + inside + site.ahead(1, site.end + inside.length))
  if (!match) return
  const [text, label = '', number = 0] = match
  const lead = text.endsWith('\\]') && site.before(1) === '\\' ? '\\' : ''
  const span: Span = {
    ...spanOf(kindOf(label), site.start - lead.length, lead + text),
    number: Number(number),
  }
  return span
}

function findBare(site: Site): Span | undefined {
  const label = /\b[A-Z_]{1,24}$/.exec(site.before(25))?.[0]
  const number = label && site.take(/\w{0,7}/y, site.start + 1)
  if (!number || !/^\d{1,6}$/.test(number)) return
  return { ...spanOf(kindOf(label), site.start - label.length, `${label}_${number}`), number: Number(number) }
}

/** Placeholders, also as models mangle them: `【PHONE_1】`, `\[PHONE\_1\]`, `[phone 1]` and a bare `PHONE_1`. */
export const placeholderRule: Rule = {
  trigger: '[, 【, ［, _1, _2, _3, _4, _5, _6, _7, _8, _9',
  find: (site) => (site.trigger[0] === '_' ? findBare(site) : findBracketed(site)),
}
