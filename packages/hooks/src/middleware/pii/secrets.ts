import { type Rule, spanOf } from './rule.js'

/** Keys and tokens that their issuer's prefix gives away. */
const keyRule: Rule = {
  pattern:
    /\b(?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xai-|gsk_|hf_|npm_|whsec_|A[KS]I[AD]|AIza|LTAI|eyJ(?=[\w-]{8})[\w.-]{9})[\w-]{12}[\w.-]*|-----BEGIN [A-Z ]{0,12}PRIVATE KEY[A-Z ]{0,6}-----[^-]*-*[A-Z ]*-*/gi,
  // "sk-hynix-2024-outlook" and "Asia-Pacific-markets" are made of words.
  judge: ({ 0: key, index }) =>
    /^-|[A-Z\d]{12}|[a-z\d]{16}|\d[A-Za-z]{1,4}\d|[a-z]\d{3}|[a-z][A-Z]\w*\d/.test(key) &&
    spanOf('secret', index, key.replace(/\b\.{1,9}$/, '')),
}

/** What is said about a password, as opposed to being one. */
const REMARK =
  /^(?:\w+(?:ed|ing|ly)|(?:in)?(?:correct|valid|secure)|wrong|weak|strong|safe|empty|null|none|true|false|string|important|different|reset|still|always|never|\W+)$/i

/** A password, key or token that the text itself calls one. */
const statedRule: Rule = {
  pattern:
    /(?:(pass(?:word|wd|code|phrase)|pwd|\bp(?:w|in)\b|\bcv[vc]|密[码碼]|口令|[验驗][证證][码碼])|api[ _-]?key|(?:access|secret|private)[ _-]?key|secret|token|bearer|\bbasic|[密秘][钥鑰]|令牌)((?: for [\w.]{1,20})?["'*]{0,2} {0,3}(?:is |was |to |[是为為係]|[改设設][成为為]了?)?[ :：=]{0,4})(?:["“'`「]([^\n"”'`」]{1,200})["”'`」]|([!#-&(-+\--~][!#-&(-~]*))/gi,
  judge({ 0: whole, 1: password, 2: link = '', 3: quoted, 4: bare = '', index, input }) {
    const value = quoted ?? bare.replace(/(?:[.,;?)}]{1,3}|&\w+=.*)$/, '')
    const start = index + whole.length - (quoted ? quoted.length + 1 : bare.length)
    const assigned = /[:：=是为為係成]/.test(link)
    const stated = assigned || /s $/.test(link)
    const mine = /\bmy (?:\w+ )?$/i.test(input.slice(Math.max(0, index - 16), index))
    const isPassword =
      value.length > (/^\d+$/.test(value) ? 2 : 3) &&
      (/\d/.test(value) ||
        (!REMARK.test(value) &&
          (assigned || (stated && (quoted || (mine && value.length > 5) || /.[^a-z'-]/.test(value))))))
    const isKey = /^(?=.*\d)(?=.*[a-z])[\w+/=.~!@#$%-]{8,}$/i.test(value) && (stated || value.length > 15)
    // Without a link, "passwords" and "tokenization2024" are single words.
    const apart = link || /\W$|^\d/.test(quoted ? '"' : (password ?? '')) || /^\d/.test(value)
    return !!apart && (password ? !!isPassword : isKey) && spanOf('secret', start, value)
  },
}

/** The password in `scheme://user:password@host`. */
const credentialRule: Rule = {
  pattern: /(:\/\/[\w.%-]{0,64}:)([^\s/@"]{1,128})@/gi,
  judge: ({ 1: user = '', 2: password = '', index }) => spanOf('secret', index + user.length, password),
}

export const secretRules = [keyRule, statedRule, credentialRule]
