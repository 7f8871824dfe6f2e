import type { TextContext } from '../../detect/find.js'
import { checkDepth, checkSize } from '../../detect/limits.js'

/** Rewrites one text. In structured data, `context` says where it stands. */
export type Rewrite = (text: string, context?: TextContext) => string

interface Field extends TextContext {
  /** What the items of a row are called, where a list of names stands beside rows of bare arrays. */
  columns?: readonly string[]
}

/** Under a key such as `2024` or `value`, the key above says what the data is. */
const VAGUE_KEY = /^(?:[\d.:/ -]+|Q\d|value|raw|number|home|work|primary)$/

const MAY_BE_JSON = /^\s*(?:["{]|\[\s*[-\d"[\]{tfn])/

const COLUMN_LISTS = ['fields', 'columns', 'headers', 'header']

function namesIn(list: unknown): string[] | undefined {
  if (!Array.isArray(list) || !list.length) return undefined
  const isName = (item: unknown) => typeof (Object(item).name ?? item) === 'string'
  return list.every(isName) ? list.map((item) => item.name ?? item) : undefined
}

/** Tells where each item of an array stands, by its index. */
function itemFields(items: readonly unknown[], outer: Field): (index: number) => Field {
  const { columns } = outer
  if (Array.isArray(items[0])) {
    const header = columns ? undefined : namesIn(items[0])
    // A first row of words alone is a header.
    if (!header || header.some((name) => /\d{3}|@/.test(name))) return () => outer
    return (index) => (index ? { ...outer, columns: header } : outer)
  }
  if (columns?.length !== items.length) return () => outer
  return (index) => ({ key: columns[index], parent: outer.key, siblings: columns })
}

/** Tells where each value of an object stands, by its key. */
function entryFields(object: Record<string, unknown>, outer: Field): (key: string) => Field {
  const siblings = Object.keys(object)
  const list = COLUMN_LISTS.find((key) => Array.isArray(object[key]))
  const columns = list ? namesIn(object[list]) : undefined
  return (key) => {
    if (outer.key && VAGUE_KEY.test(key))
      return { key: outer.key, parent: outer.parent, siblings: outer.siblings }
    return { key, parent: outer.key, siblings, columns: key === list ? undefined : columns }
  }
}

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

function parseJson(text: string): unknown {
  if (!MAY_BE_JSON.test(text) || !/[\]}"]/.test(text.trimEnd().slice(-1))) return undefined
  checkSize(text)
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** An object or array that a walk through JSON text is in. */
interface Level {
  value: Record<string | number, unknown>
  /** The key or index of the member that comes next. */
  member: string | number
  fieldOf(member: never): Field
  rename(key: string): string
}

const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|-?\d[\d.e+-]*|[[\]{},]/gi

/**
 * Rewrites a text that may be JSON. JSON is rewritten token by token, so it stays valid and all else in it
 * stays as written, integers too long for a double included. A number that changes becomes a string.
 */
export function mapText(text: string, rewrite: Rewrite, field: Field = {}, depth = 0): string {
  const parsed = parseJson(text)
  return parsed === undefined ? rewrite(text, field) : mapJson({ text, parsed }, rewrite, field, depth)
}

/** The parsed value tells each token's siblings, which may come after it. */
function mapJson(
  { text, parsed }: { text: string; parsed: unknown },
  rewrite: Rewrite,
  field: Field,
  depth: number,
): string {
  const above: Level[] = []
  let level: Level = { value: [parsed] as never, member: 0, fieldOf: () => field, rename: String }
  return text.replace(JSON_TOKEN, (token, string?: string, colon = '') => {
    if (token === ',') {
      if (typeof level.member === 'number') level.member++
    } else if (token === '}' || token === ']') level = above.pop() as Level
    else if (token === '{' || token === '[') {
      checkDepth(depth + above.push(level))
      const value = Object(level.value[level.member])
      const outer = level.fieldOf(level.member as never)
      const fieldOf = token === '[' ? itemFields(value, outer) : entryFields(value, outer)
      level = { value, member: token === '[' ? 0 : '', fieldOf, rename: keyRewriter(rewrite) }
    } else {
      const value: string = !string ? token : string.includes('\\') ? JSON.parse(string) : string.slice(1, -1)
      if (colon) level.member = value
      const result = colon
        ? level.rename(value)
        : mapText(value, rewrite, level.fieldOf(level.member as never), depth + above.length)
      if (result !== value) return JSON.stringify(result) + colon
    }
    return token
  })
}

/** Rewrites every key, string and number in a value. Whatever does not change keeps its identity. */
export function mapData(value: unknown, rewrite: Rewrite, field: Field = {}, above: unknown[] = []): unknown {
  if (typeof value === 'string') return mapText(value, rewrite, field, above.length)
  if (typeof value === 'number' || typeof value === 'bigint') {
    const result = rewrite(String(value), field)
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
  const visit = (item: unknown, itemField = field) => track(item, mapData(item, rewrite, itemField, inside))
  const visitItems = (items: unknown[]) => {
    const fieldOf = itemFields(items, field)
    return items.map((item, index) => visit(item, fieldOf(index)))
  }
  const visitEntries = (entries: [unknown, unknown][], object: object) => {
    const fieldOf = entryFields(object as Record<string, unknown>, field)
    const rename = keyRewriter(rewrite)
    return entries.map(([key, item]): [unknown, unknown] =>
      typeof key === 'string'
        ? [track(key, rename(key)), visit(item, fieldOf(key))]
        : [visit(key), visit(item)],
    )
  }
  let copy: unknown
  if (Array.isArray(value)) copy = visitItems(value)
  else if (value instanceof Set) copy = new Set(visitItems([...value]))
  else if (value instanceof Map) copy = new Map(visitEntries([...value], Object.fromEntries(value)))
  else if ('toJSON' in value && typeof value.toJSON === 'function') copy = visit(value.toJSON())
  else {
    const fields = value instanceof Error ? { ...value, message: value.message } : value
    copy = Object.fromEntries(visitEntries(Object.entries(fields), fields))
  }
  return changed ? copy : value
}
