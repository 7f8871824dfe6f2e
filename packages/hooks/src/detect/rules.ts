import { passesMod97 } from './checksums.js'
import { cueBefore, topicAfter } from './cues.js'
import { type Rule, spanOf } from './rule.js'
import { settingOf } from './table.js'

export const emailRule: Rule = {
  pattern: /@(?<=([\wÀ-ž.%+'-]{1,64})@)((?:[\wà-ž-]{1,63}\.){1,4}(?:xn--\w{1,20}|[a-z]{2,20}))/iy,
  judge({ 1: lead = '', 2: domain = '', index }) {
    const name = lead.replace(/.*\.\.|^[.'+-]+/, '')
    // "logo@2x.png" is a file.
    return !!name && !/^\dx\./.test(domain) && spanOf('email', index - name.length, `${name}@${domain}`)
  },
}

export const ipv4Rule: Rule = {
  pattern: /\d(?<![\dv]\d|\d\.\d)\d{0,2}(?:\.\d{1,3}){3}(?![\d条條节節款])(?:\/[1-3]?\d(?!\d))?/iy,
  judge({ 0: address, index, input }) {
    // A leading zero is the mark of a phone number or of thousands, as in "1.250.000.000".
    if (/\b0\d/.test(address) || address.split(/\D/).some((part) => Number(part) > 255)) return
    const { topic, direct } = cueBefore(input, index)
    return !(direct && topic === 'reference') && spanOf('ip', index, address)
  },
}

export const ipv6Rule: Rule = {
  pattern:
    /:(?<=(?<![\da-z])([\da-f]{0,4}):)(?:[\da-f]{0,4}:){1,7}(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{0,4})(?![\da-z])(?:%\w{1,12}|\/\d{1,3}(?!\d))?/iy,
  judge({ 0: rest, 1: lead, index }) {
    const address = (lead + rest).replace(/^:(?!:)/, '')
    // Times and MAC addresses have fewer groups; "a::b" and "[::2]" are code.
    const valid = /^(?!\d?::[02-9]$)(?=.*\d)(?:.*::|(?:\w+:){6}\w+[:.]\w)/.test(address)
    return valid && spanOf('ip', index + rest.length - address.length, address)
  },
}

export const ibanRule: Rule = {
  pattern: /\d(?<=(?<![\da-z])([a-z]{2})\d)(?=(\d(?:[ -]?[\da-z]{4}){2,7}(?:[ -]?[\da-z]{1,4})?))/iy,
  judge({ 0: digit, 1: country, 2: rest, index, input }) {
    const whole = country + digit + rest
    if (!/\d(?:[ -]?\d){4}/.test(whole)) return
    // A word after the last group looks like one more, so each shorter reading is tried too.
    for (let end = whole.length; end > 14; end = whole.lastIndexOf(' ', end - 1)) {
      const iban = whole.slice(0, end)
      const compact = iban.replace(/[ -]/g, '')
      if (/^.{4}(?=.*\d{5}).{11}/.test(compact) && passesMod97(compact))
        return spanOf('iban', index - 2, iban)
    }
    const named = /iban\W*(?:is )?..$/i.test(input.slice(Math.max(0, index - 14), index))
    return named && spanOf('iban', index - 2, whole.replace(/(?: [a-z]+)+$/i, ''))
  },
}

/** Passport and other document numbers with letters in them. Only a cue tells them from a stock's code. */
export const documentRule: Rule = {
  pattern:
    /\d(?<=(?<![\da-z])([a-z]{1,3}|\d\d[a-z]{2})\d)([\da-z]{4,9}(?:\([\da]\))?)(?![\da-z])(?=([^\d\n]{0,16}))/iy,
  judge({ 0: rest, 1: lead = '', 3: after = '', index, input }, headerAt) {
    const start = index - lead.length
    const { topic, direct } = settingOf(input, start, after, headerAt)
    const kind = direct || (topic === 'passport' && !/^S[HZ]/i.test(lead)) ? topic : topicAfter(after)
    return (kind === 'passport' || kind === 'cn_id') && spanOf(kind, start, lead + rest)
  },
}

/** Placeholders, also as models mangle them: `【PHONE_1】`, `\[PHONE\_1\]`, `[phone 1]` and a bare `PHONE_1`. */
export const placeholderRule: Rule = {
  pattern:
    /[[【［] ?([a-z](?:[a-z_\\ ]{0,24}[a-z])?)(?:\\?[ _-]?(\d{1,6}))? ?\\?[\]】］]|_(?<=\b([a-z_]{1,24})_)(\d{1,6})\b/iy,
  judge({ 0: text, 1: label, 2: number, 3: bare = '', 4: bareNumber, index, input }) {
    const kind = (label ?? bare).toLowerCase().replace(/[\\ _]+/g, '_')
    const lead = text.endsWith('\\]') && input[index - 1] === '\\' ? '\\' : bare
    const span = spanOf(kind, index - lead.length, lead + text)
    return !/[a-z]/.test(bare) && { ...span, number: Number(number ?? bareNumber ?? 0) }
  },
}
