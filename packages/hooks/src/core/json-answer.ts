/** Behind a browser's `pii`, a server sees `{"tel":[PHONE_1]}`, which is JSON once the value is back. */
const PLACEHOLDER = /(?<=[:,[]\s*)\[[A-Z][A-Z_]*_\d+]/g

export function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

const parses = (text: string) => isJson(text.replace(PLACEHOLDER, '0'))

const OPENS_AS_JSON = /^\s*[[{]/

/** Whether a text is a JSON object or array, or JSON Lines of them. */
export function isJsonAnswer(text: string): boolean {
  if (!OPENS_AS_JSON.test(text)) return false
  const isRecord = (line: string) => !line.trim() || (OPENS_AS_JSON.test(line) && parses(line))
  return parses(text) || text.split('\n').every(isRecord)
}

/** What a layer added to the end of a JSON answer, where it would stop the answer from parsing. */
export function appendixOf(before: string, after: string, { asksForJson }: { asksForJson: boolean }): string {
  if (!before || after.length <= before.length) return ''
  const breaksJson = (asksForJson || isJsonAnswer(before)) && after.startsWith(before) && !isJsonAnswer(after)
  return breaksJson ? after.slice(before.length) : ''
}

export const joinParagraphs = (texts: readonly (string | undefined)[]) => texts.filter(Boolean).join('\n\n')
