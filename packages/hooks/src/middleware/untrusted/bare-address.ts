const LABEL = '[\\w\\u00c0-\\u1fff-]'

/** A whole run of such characters, so that each run is tried once. An escape such as JSON's `\n` is no part of it. */
const wordOf = (character: string) => `(?:(?<!${character})|(?<=\\\\[bfnrt]|\\\\u.{4}))${character}+`

/** Where an address may start in running text: a scheme, `//`, an e-mail address, or a dotted name. */
export const BARE_START = [
  '(?:(?:https?|ftp|mailto|xmpp):(?=[^\\s"*])|(?:[a-z]{1,12}:)?//(?=[^\\s/]{0,256}[.:@%\\d\\u0080-\\uffff])|[a-z]{0,12}://|www\\.(?=\\S))',
  `(?:${wordOf('[\\w.+-]')})?@(?=[^\\s.@]{1,256}\\.[^\\s\\d])`,
  `(?<name>(?:${wordOf(LABEL)})?(?:\\.${LABEL}+)+)`,
].join('|')

/** The endings by which common renderers know a name with no scheme and no path for a link. */
const KNOWN_ENDING =
  /^(?:[a-z]{2}|aero|app|asia|biz|cloud|com|coop|dev|edu|gov|info|museum|name|net|online|org|pro|shop|site|top|web|xxx|xyz|xn--.+|рф)_*$/i

const PATH = /^(?::\d+)?[/?#][^\s"]/

/** Whether a dotted name can carry data: in a path, or in a subdomain. `Amazon.com` and `0700.HK` cannot. */
export function carriesData(name: string, after: string): boolean {
  if (/www\./i.test(name)) return true
  const labels = name.split('.')
  if (PATH.test(after) && /^(?:[a-z]{2,}|xn--.+|рф)$/i.test(labels.at(-1) ?? '')) return true
  return labels.slice(2).some((label) => KNOWN_ENDING.test(label))
}

/** Whether what stands before a name would give it more labels, as in `secret.中` before `evil.com`. */
export const gainsLabels = (name: string, before: string) =>
  /\.(?:[^\s\p{P}]|-)+$/u.test(before) &&
  name
    .split('.')
    .slice(1)
    .some((label) => KNOWN_ENDING.test(label))

/** What ends an address for its writer, though not for every renderer. */
const STOP = /[\s<>"`|*\\[\]\u2018-\u201d\u3000-\u303f\uff00-\uff65]/

/** The address at the start of a text, without a bracket that it did not open. */
export function addressAt(text: string, from: number, stop = STOP): string {
  let depth = 0
  let end = from
  for (; end < text.length && !stop.test(text[end] as string); end++) {
    if (text[end] === '(') depth++
    else if (text[end] === ')' && --depth < 0) break
  }
  return text.slice(from, end)
}

/** An address in running text, without the sentence's own punctuation. */
export function bareAddressAt(text: string, from: number): string {
  const address = addressAt(text, from)
  let end = address.length
  while (end > 1 && ".,:;!?'_~".includes(address[end - 1] as string)) end--
  return address.slice(0, end)
}
