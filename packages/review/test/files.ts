import { utils, write } from '@e965/xlsx'

export const utf8 = (text) => new TextEncoder().encode(text)

/** Encodes by turning one of the platform's two-byte decoders around. */
function encoded(text, encoding) {
  const decoder = new TextDecoder(encoding)
  const codes = new Map()
  for (let lead = 0x81; lead < 0xff; lead++) {
    for (let trail = 0x40; trail < 0xff; trail++)
      codes.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail])
  }
  return Buffer.from(
    [...text].flatMap((character) => (character < '\x80' ? character.charCodeAt(0) : codes.get(character))),
  )
}

export const gbk = (text) => encoded(text, 'gbk')
export const big5 = (text) => encoded(text, 'big5')

/** An .xlsx file with a sheet for each table. `adjust` may change the workbook before it is written. */
export function workbook(tables, adjust = (_book) => {}) {
  const book = utils.book_new()
  for (const [name, rows] of Object.entries(tables))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name)
  adjust(book)
  return write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true })
}
