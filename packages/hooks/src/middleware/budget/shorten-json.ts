import { membersOf } from './json-spans.js'
import { bulkyIn, fitRecords, MARK, markOf } from './records.js'

type Shorten = (text: string, size: number) => string

/** Each level reads its text again, so a value nested deeper than this is dropped whole. */
const MAX_DEPTH = 32

const KEY = /^"(?:[^"\\]|\\.)*"\s*:/

function shortenString(json: string, size: number, shortenText: Shorten): string {
  const text: string = JSON.parse(json)
  // Escapes make the JSON longer than its text, by a share that is known only once it is cut.
  for (let target = size - 2; target > MARK.length; ) {
    const short = JSON.stringify(shortenText(text, target))
    if (short.length <= size) return short
    target = Math.floor(target * Math.min(size / short.length, 0.95))
  }
  return `"${MARK}"`
}

/** Shortens valid JSON to valid JSON. Items and fields go whole, and a mark in their place counts them. */
export function shortenJson(source: string, limit: number, shortenText: Shorten): string {
  function value(json: string, size: number, depth: number): string {
    if (json.length <= Math.max(size, MARK.length)) return json
    if (json[0] === '"') return shortenString(json, size, shortenText)
    const short = depth < MAX_DEPTH && /^[[{]/.test(json) ? container(json, size, depth + 1) : json
    return short.length <= size ? short : `"${MARK}"`
  }

  function field(member: string, size: number, depth: number): string {
    const valueStart = (KEY.exec(member) as RegExpExecArray)[0].length
    return member.slice(0, valueStart) + value(member.slice(valueStart).trim(), size - valueStart, depth)
  }

  function container(json: string, size: number, depth: number): string {
    const members = membersOf(json)
    if (!members) return json
    const room = size - 2
    if (json[0] === '[') {
      return `[${fitRecords(members, {
        room,
        separator: ',',
        bulky: bulkyIn(room),
        shorten: (item, itemSize) => value(item, itemSize, depth),
        mark: (missing) => `"${markOf(missing, members.length, 'items')}"`,
      })}]`
    }
    return `{${fitRecords(members, {
      room,
      separator: ',',
      // A list under a key is worth shortening well before it would fill the room alone.
      bulky: Math.min(bulkyIn(room), Math.max(room >> 2, 300)),
      shorten: (member, memberSize) => field(member, memberSize, depth),
      mark: (missing) => `"…":"${markOf(missing, members.length, 'fields')}"`,
    })}}`
  }

  return value(source.trim(), limit, 0)
}
