import { topicAfter, UNIT } from './cues.js'
import { ALL_FORMATS, isCuedPhone, SHORT_FORMATS } from './formats.js'
import { type Rule, spanOf } from './rule.js'
import { settingOf } from './table.js'

const WIDE_MARK = /[（）—]/g
const PLAIN_MARKS: Record<string, string> = { '（': '(', '）': ')', '—': '-' }

/** Ungrouped digits are a quantity right after a word of figures; round ones are, anywhere near it. */
const PLAIN = /^\(?\+?\d{7,14}(?!\d)/
const ROUND = /^\d{2,9}00000(?!\d)/

/** A space before a number, but not after a word that leads to a quantity, as in "capex of" or "less than". */
const OPEN_GROUND = /(?:^|(?<!\b(?:of|vs|by|than|over|about))\s)$/

const isInHash = (before: string, after: string) => /\d[a-f]+$/i.test(before) || /^[a-f]+\d/i.test(after)

/** Numbers of seven digits or more, however they are grouped. */
export const numberRule: Rule = {
  // Decimals are left out, but not a mobile number before a full stop. The look-ahead takes in the digits,
  // an extension, and the few words in which a cue may follow.
  pattern:
    /\d(?<!\d\d|\d[ ./-]\d(?=\d?\D))(?<=([(（]?(?:(?<!\d)\+)?)\d)(?!(?![3-9]\d{9}\.)\d{0,19}\.\d{1,20}(?!\.?\d))(?=((?:[ .()（）/—-]{0,3}\d){6,24}(?: ?(?:x|ext\.? ?)\d{1,5})?[,，]?[ a-z'()"*-]{0,26}[（一-鿿]{0,8}[\s\S]?))/iy,
  judge({ 0: first, 1: marks = '', 2: rest, index, input }, headerAt) {
    const start = index - marks.length
    const lead = input.slice(Math.max(0, start - 8), start)
    // After a point these are decimals, unless the point ends the "1." of a list.
    if (lead.endsWith('.') && /(?:[^\n]\d|0)\.$/.test(lead)) return
    let whole = marks + first + rest
    if (whole.search(WIDE_MARK) >= 0) whole = whole.replace(WIDE_MARK, (mark) => PLAIN_MARKS[mark] as string)
    const { topic, direct, inData } = settingOf(input, start, whole, headerAt)
    const figure = topic === 'figure' && (direct ? PLAIN : ROUND).exec(whole)
    if (figure && topicAfter(whole.slice(figure[0].length)) !== 'phone') return
    const formats = /^(?:\D{0,3}\d){12}/.test(whole) ? ALL_FORMATS : SHORT_FORMATS
    const mayBeCued = topic === 'phone' || /[a-z一-鿿]/i.test(whole)
    // A bracket may be part of the number, or stand around it.
    for (let skipped = 0; skipped <= marks.length; skipped++) {
      const ahead = whole.slice(skipped)
      for (const [kind, shape, accepts] of formats) {
        const value = (mayBeCued || accepts !== isCuedPhone) && shape.exec(ahead)?.[0]
        if (!value || (value[0] === '(' && !value.includes(')'))) continue
        const after = ahead.slice(value.length)
        const named = (topic === kind && !!direct) || topicAfter(after) === kind
        const counted = UNIT.test(after) || (lead.endsWith('-') && /[“,|:=]-$/.test(lead))
        const free = named || !(counted || (direct && topic === 'reference') || isInHash(lead, after))
        const alone =
          free &&
          topic !== 'figure' &&
          !named &&
          !inData &&
          OPEN_GROUND.test(lead + marks) &&
          !/^\w/.test(after)
        const digits = value.replace(/[^\dx]/gi, '')
        if (accepts({ value, digits, named, near: named || topic === kind, counted, free, alone })) {
          return spanOf(kind, start + skipped, value)
        }
      }
    }
  },
}
