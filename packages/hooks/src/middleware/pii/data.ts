import { checkDepth, checkSize } from '../../detect/limits.js'

/** Rewrites a text. `key` is the name that it stands under in structured data. */
export type Rewrite = (text: string, key?: string) => string

/** Under a key such as `2024` or `value`, the key above says what the data is. */
const contextOf = (outer: string, key: string) =>
  /\d|^(?:value|raw|number|home|work|primary)$/.test(key) ? `${outer.slice(-30)} ${key}` : key

/** Rewrites the keys of one object. Two that come out alike are told apart, so that no entry is lost. */
function keyRewriter(rewrite: Rewrite): (key: string) => string {
  let used: Set<string> | undefined
  return (key) => {
    const name = rewrite(key)
    if (name === key) return key
    used ??= new Set()
    const unique = used.has(name) ? `${name} (${used.size + 1})` : name
    used.add(unique)
    return unique
  }
}

function isJson(text: string): boolean {
  try {
    return /^\s*[[{"]/.test(text) && !!JSON.parse(checkSize(text))
  } catch {
    return false
  }
}

const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|-?\d[\d.e+-]*|[[\]{}]/gi

/**
 * Rewrites a text that may be JSON. JSON is rewritten token by token, so it stays valid and all else in it
 * stays as written, integers too long for a double included. A number that changes becomes a string.
 */
export function mapText(text: string, rewrite: Rewrite, key = '', depth = 0): string {
  if (!isJson(text)) return rewrite(text, key)
  let level = { outer: key, key, rename: keyRewriter(rewrite) }
  const above: (typeof level)[] = []
  return text.replace(JSON_TOKEN, (token, string?: string, colon = '') => {
    if (token === '{' || token === '[') {
      checkDepth(depth + above.push(level))
      level = { outer: level.key, key: level.key, rename: keyRewriter(rewrite) }
    } else if (token === '}' || token === ']') level = above.pop() as typeof level
    else {
      const value: string = !string ? token : string.includes('\\') ? JSON.parse(string) : string.slice(1, -1)
      if (colon) level.key = contextOf(level.outer, value)
      const result = colon ? level.rename(value) : mapText(value, rewrite, level.key, depth + above.length)
      if (result !== value) return JSON.stringify(result) + colon
    }
    return token
  })
}

/** Rewrites every key, string and number in a value. Whatever does not change keeps its identity. */
export function mapData(value: unknown, rewrite: Rewrite, key = '', above: unknown[] = []): unknown {
  if (typeof value === 'string') return mapText(value, rewrite, key, above.length)
  if (typeof value === 'number' || typeof value === 'bigint') {
    const result = rewrite(String(value), key)
    return result === String(value) ? value : result
  }
  if (!value || typeof value !== 'object' || ArrayBuffer.isView(value)) return value
  checkDepth(above.includes(value) ? Infinity : above.length + 1)
  const inside = [...above, value]
  let changed = false
  const track = <T>(before: T, after: T) => {
    changed ||= !Object.is(before, after)
    return after
  }
  const visit = (item: unknown, name = key) => track(item, mapData(item, rewrite, name, inside))
  const rename = keyRewriter(rewrite)
  const visitEntry = ([name, item]: [unknown, unknown]) =>
    typeof name === 'string'
      ? ([track(name, rename(name)), visit(item, contextOf(key, name))] as const)
      : ([visit(name), visit(item)] as const)
  let copy: unknown
  if (Array.isArray(value)) copy = value.map((item) => visit(item))
  else if (value instanceof Set) copy = new Set([...value].map((item) => visit(item)))
  else if (value instanceof Map) copy = new Map([...value].map(visitEntry))
  else if ('toJSON' in value && typeof value.toJSON === 'function') copy = visit(value.toJSON())
  else {
    const fields = value instanceof Error ? { ...value, message: value.message } : value
    copy = Object.fromEntries(Object.entries(fields).map(visitEntry))
  }
  return changed ? copy : value
}
