import { passesMod97 } from './checksums.js'
import { cueBefore } from './cues.js'
import { numberRule } from './numbers.js'
import { type Rule, spanOf } from './rule.js'
import { secretRules } from './secrets.js'
import { settingOf } from './table.js'

const emailRule: Rule = {
  pattern:
    /@(?<=([\wÀ-ÖØ-öø-ž.%+'-]{1,64})@)(?:[a-z\dà-öø-ž-]{1,63}\.){1,4}(?:xn--[a-z\d]{1,20}|[a-z]{2,20})/gi,
  beginnings: /[\wÀ-ÖØ-öø-ž.%+'-]{1,64}(?:@[\wà-öø-ž.-]{0,290})?/,
  judge({ 0: domain, 1: lead = '', index }) {
    const name = lead.replace(/^[.'+-]+|.*\.\./, '')
    return !!name && !/^@\dx\./.test(domain) && spanOf('email', index - name.length, name + domain)
  },
}

const ipv4Rule: Rule = {
  pattern: /\.(?<=(?<![\dv]|\d\.)(\d{1,3})\.)\d{1,3}\.\d{1,3}\.\d{1,3}(?![\d条條])(?:\/[1-3]?\d(?!\d))?/gi,
  beginnings: /\d{1,3}\.[\d./]{0,15}/,
  judge({ 0: rest, 1: lead = '', index, input }) {
    const start = index - lead.length
    const address = lead + rest
    // A leading zero is the mark of a phone number or of thousands, as in "1.250.000.000".
    if (/\b0\d/.test(address) || address.split(/\D/).some((part) => Number(part) > 255)) return
    const { topic, direct } = cueBefore(input.slice(Math.max(0, start - 24), start))
    return !(direct && topic === 'reference') && spanOf('ip', start, address)
  },
}

const ipv6Rule: Rule = {
  pattern:
    /:(?<=(?<![\da-z])([\da-f]{0,4}):)(?:[\da-f]{0,4}:){1,7}(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{0,4})(?![\da-z])(?:%\w{1,12}|\/\d{1,3}(?!\d))?/gi,
  beginnings: /[\da-f]{0,4}:(?:[\da-f]{0,4}(?::[\w:.%/]{0,70})?)?/,
  judge({ 0: rest, 1: lead = '', index }) {
    const whole = lead + rest
    const address = whole.replace(/^:(?!:)/, '')
    // Times and MAC addresses have fewer groups; "a::b" and "[::2]" are code.
    const valid =
      /::|(?:\w+:){6}\w+[:.]\w/.test(address) && /\d/.test(address) && !/^\d?::[02-9]$/.test(address)
    return valid && spanOf('ip', index + rest.length - address.length, address)
  },
}

const ibanRule: Rule = {
  pattern: /\d(?<=(?<![\da-z])([a-z]{2})\d)(?=(\d(?:[ -]?[\da-z]{4}){2,7}(?:[ -]?[\da-z]{1,3})?[\da-z]?))/gi,
  beginnings: /[a-z]{2}\d(?:\d(?:[ -]?[\da-z]{4}){0,7}[ -]?[\da-z]{0,4})?/,
  judge({ 0: digit, 1: country = '', 2: rest, index, input }) {
    const whole = country + digit + rest
    // A word after the last group looks like one more, so each shorter reading is tried too.
    for (let iban = whole; iban.length > 14; iban = iban.replace(/[ -]?\w+$/, '')) {
      const compact = iban.replace(/[ -]/g, '')
      if (/^.{4}(?=.*\d{4}).{11,30}$/.test(compact) && passesMod97(compact))
        return spanOf('iban', index - 2, iban)
    }
    const named = /iban\W*(?:is )?$/i.test(input.slice(Math.max(0, index - 14), index - 2))
    return named && spanOf('iban', index - 2, whole.replace(/(?: [a-z]+)+$/, ''))
  },
}

/** Passport and other document numbers with letters in them. Only a cue tells them from a stock's code. */
const documentRule: Rule = {
  pattern: /\d(?<=(?<![\da-z])([a-z]{1,3}|\d\d[a-z]{2})\d)[\da-z]{4,9}(?:\([\da]\))?(?=([^\da-z]|$))/gi,
  beginnings: /(?:[a-z]{1,3}|\d\d[a-z]{2})\d[\da-z]{0,9}(?:\([\da]?\)?)?/,
  judge({ 0: rest, 1: lead = '', 2: after = '', index, input }, headerAt) {
    const start = index - lead.length
    const { topic, direct } = settingOf(input, start, after, headerAt)
    const cued = topic === 'passport' ? direct || !/^S[HZ]/i.test(lead) : topic === 'cn_id' && direct
    return cued && spanOf(topic as string, start, lead + rest)
  },
}

function placeholderSpan(start: number, text: string, label = '', number = '0') {
  const kind = label.toLowerCase().replace(/[\\ _-]+/g, '_')
  return { ...spanOf(kind, start, text), number: Number(number) }
}

/** Placeholders, also as models mangle them: `【PHONE_1】`, `\[PHONE\_1\]`, `[phone 1]` and a bare `PHONE_1`. */
const placeholderRules: Rule[] = [
  {
    pattern: /\\?[[【［] ?([a-z](?:[a-z_\\ ]{0,24}[a-z])?)(?:\\?[ _-]?(\d{1,6}))? ?\\?[\]】］]/gi,
    judge: ({ 0: text, 1: label, 2: number, index }) => placeholderSpan(index, text, label, number),
  },
  {
    pattern: /_(?<=\b([a-z_]{1,24})_)(\d{1,6})\b/gi,
    judge: ({ 0: rest, 1: label = '', 2: number, index }) =>
      !/[a-z]/.test(label) && placeholderSpan(index - label.length, label + rest, label, number),
  },
]

export const builtInRules = [
  emailRule,
  ...placeholderRules,
  numberRule,
  ipv4Rule,
  ipv6Rule,
  ibanRule,
  documentRule,
  ...secretRules,
]
