import { type Rule, spanOf } from './rule.js'

/** Keys and tokens that their issuer's prefix gives away. */
const keyRule: Rule = {
  pattern:
    /[-_AJ](?<=\b([sr]k[-_]|gh[pousr]_|github_|glpat-|xox[a-z]-|xai-|gsk_|hf_|npm_|whsec_|eyJ|LTA|A))[\w-]{12}[\w.-]*/y,
  judge({ 0: rest, 1: prefix = '', index }) {
    const key = prefix + rest.slice(1).replace(/\b\.{1,9}$/, '')
    // "sk-hynix-2024-outlook" is made of words.
    const random = /[A-Z\d]{12}|[a-z\d]{16}|\d[A-Za-z]{1,4}\d|[a-z]\d{3}|[a-z][A-Z]\w{0,9}\d/.test(key)
    return random && !/^A(?![KS]I[AD]|Iza)/.test(key) && spanOf('secret', index + 1 - prefix.length, key)
  },
}

const privateKeyRule: Rule = {
  pattern: /-----BEGIN [A-Z ]{0,12}PRIVATE KEY[A-Z ]{0,6}-----[^-]*-*[A-Z ]*-*/y,
  judge: ({ 0: block, index }) => spanOf('secret', index, block),
}

/** What is said about a password, as opposed to being one. */
const REMARK =
  /^(?:\w+(?:ed|ing|ly)|(?:in)?(?:correct|valid|secure)|wrong|weak|strong|safe|empty|null|none|true|false|string|important|different|reset|still|always|never|\W+)$/i

/** A password, key or token that the text itself calls one. */
export const statedRule: Rule = {
  pattern:
    /(?:(pass(?:word|wd|code|phrase)|pwd|\bp(?:w|in)\b|\bcv[vc]|密[码碼]|口令|[验驗][证證][码碼])|key|cret(?<=secret)|ken(?<=token)|bearer|[密秘][钥鑰])((?: for [\w.]{1,20}| code| number)?["'*]{0,2} {0,3}(?:i?s |was |to |[是为為係]|[改设設][成为為]了?)?[ :：=＝]{0,4})(?:["“'`「]([^\n"”'`」]{1,200})["”'`」]|["“'`「]?([!#-&(-+\--~][!#-&(-~]*))/iy,
  judge({ 0: whole, 1: password, 2: link = '', 3: quoted, 4: bare = '', index, input }) {
    const value = quoted ?? bare.replace(/(?:[.,;?)}]{1,3}|&\w{1,30}=.*)$/, '')
    const mine = /\bmy (?:\w+ )?$/i.test(input.slice(Math.max(0, index - 16), index))
    const assigned = /[:：=＝是为為係成]/.test(link)
    const stated = assigned || link.endsWith('s ')
    const unlikeProse = quoted || (mine && value.length > 5) || /.[^a-z'-]/.test(value)
    const accepted = password
      ? /^\d{3}|^(?=.*\d).{4}/.test(value) ||
        (value.length > 3 && !REMARK.test(value) && (assigned || (stated && unlikeProse)))
      : /^(?=.*\d)(?=.*[a-z])[\w+/=.~!@#$%-]+$/i.test(value) && value.length > (stated ? 9 : 15)
    // With nothing after the cue, "password123" and "keyboard-layout-2024" are single words.
    const apart = link || /\W/.test(whole.charAt(0))
    const start = index + whole.length - (quoted ? quoted.length + 1 : bare.length)
    return !!(accepted && apart) && spanOf('secret', start, value)
  },
}

/** The password in `scheme://user:password@host`. */
const credentialRule: Rule = {
  pattern: /(:\/\/[\w.%-]{0,64}:)([^\s/@"]{1,128})@/y,
  judge: ({ 1: user = '', 2: password = '', index }) => spanOf('secret', index + user.length, password),
}

export const tokenRules = [keyRule, privateKeyRule, credentialRule]
