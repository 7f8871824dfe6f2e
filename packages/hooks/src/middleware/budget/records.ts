/** Stands where text was cut out. */
export const MARK = '…[truncated]…'

/** The mark, and what it stands for. */
export const markOf = (missing: number, total: number, what: string) =>
  `${MARK} (${missing} of ${total} ${what} missing)`

export const sum = (lengths: readonly number[]) => lengths.reduce((total, length) => total + length, 0)

/** The one size to which the longest texts must come down for all of them to fit in `room`. */
export function fairSize(lengths: readonly number[], room: number): number {
  const ascending = [...lengths].sort((a, b) => a - b)
  for (const [index, length] of ascending.entries()) {
    const share = Math.floor(room / (ascending.length - index))
    if (length > share) return share
    room -= length
  }
  return Infinity
}

interface Cutting {
  /** The characters that the records, the mark and their separators may take. */
  room: number
  separator: string
  /** A longer record is a document in itself, to be shortened and not dropped. */
  bulky: number
  shorten(record: string, size: number): string
  mark(missing: number): string
}

/** The length from which a record is shortened: never one of ordinary size that could be kept whole. */
export const bulkyIn = (room: number) => Math.floor(Math.min(room * 0.8, Math.max(room / 4, 4000)))

/** Keeps whole records from both ends, where headers and the latest rows are, with a mark between them. */
function keepEnds(records: string[], { room, separator, mark }: Cutting): string[] {
  const head: string[] = []
  const tail: string[] = []
  let free = room - mark(records.length).length
  const take = (into: string[], index: number) => {
    const record = records[index] as string
    if (head.length + tail.length === records.length - 1 || record.length + separator.length > free)
      return false
    free -= record.length + separator.length
    into.push(record)
    return true
  }
  for (let isGrowing = true; isGrowing; ) {
    const tookHead = take(head, head.length)
    isGrowing = take(tail, records.length - 1 - tail.length) || tookHead
  }
  return [...head, mark(records.length - head.length - tail.length), ...tail.reverse()]
}

/** Joins as many records as fit. The result is longer than `room` only if the mark alone is. */
export function fitRecords(records: string[], cutting: Cutting): string {
  const { room, separator, bulky, shorten } = cutting
  const lengths = records.map(({ length }) => length)
  const ordinary = sum(lengths.filter((length) => length <= bulky)) + records.length * separator.length
  const long = lengths.filter((length) => length > bulky)
  const size = Math.max(fairSize(long, room - ordinary), long.length > 8 ? bulky : bulky >> 2)
  const shortened = records.map((record) => (record.length > bulky ? shorten(record, size) : record))
  const whole = shortened.join(separator)
  return whole.length <= room ? whole : keepEnds(shortened, cutting).join(separator)
}
