import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate'
import { SuiteError } from '../suite/problems.js'
import { limits, MEGABYTE } from '../suite/suite.js'

/** Small enough that one slice cannot unpack to much: deflate packs about a thousand to one at best. */
const SLICE_BYTES = 4096

function checkUnpackedSize(bytes: number): void {
  if (bytes > limits.unpackedMegabytes * MEGABYTE) throw new SuiteError({ code: 'unpacks-too-large' })
}

/** Counts what really comes out, since the sizes that a zip file declares may be wrong. */
function measure(bytes: Uint8Array): void {
  let size = 0
  const unzip = new Unzip((file) => {
    file.ondata = (error, chunk) => {
      if (error) throw error
      size += chunk.length
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    unzip.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length)
    checkUnpackedSize(size)
  }
}

/**
 * Formats that a workbook names only by number, leaving their look to the reader's computer. The parser would
 * show them all the American way. The first two get the one order that is clear to all; the rest are those of
 * Chinese Excel.
 */
const LOCAL_FORMATS = {
  14: 'yyyy-mm-dd',
  22: 'yyyy-mm-dd h:mm',
  27: 'yyyy"年"m"月"',
  28: 'm"月"d"日"',
  31: 'yyyy"年"m"月"d"日"',
  32: 'h"时"mm"分"',
  33: 'h"时"mm"分"ss"秒"',
  57: 'yyyy"年"m"月"',
  58: 'm"月"d"日"',
}

/** Puts them ahead of the workbook's own formats, which therefore win. */
function withLocalFormats(styles: string): string {
  const formats = Object.entries(LOCAL_FORMATS)
    .map(([id, code]) => `<numFmt numFmtId="${id}" formatCode="${code.replaceAll('"', '&quot;')}"/>`)
    .join('')
  const list = /<numFmts[^<>/]*>/
  return list.test(styles)
    ? styles.replace(list, `$&${formats}`)
    : styles.replace(/<numFmts[^<>]*\/>|(?=<(fonts|cellXfs)\b)/, `<numFmts>${formats}</numFmts>`)
}

/** An .xlsx file made ready for the parser: of a known size, and with its date formats spelt out. */
export function prepareArchive(bytes: Uint8Array): Uint8Array {
  measure(bytes)
  let declared = 0
  const parts = unzipSync(bytes, {
    filter({ originalSize }) {
      declared += originalSize
      checkUnpackedSize(declared)
      return true
    },
  })
  const styles = parts['xl/styles.xml']
  if (styles) parts['xl/styles.xml'] = strToU8(withLocalFormats(strFromU8(styles)))
  return zipSync(parts, { level: 0 })
}
