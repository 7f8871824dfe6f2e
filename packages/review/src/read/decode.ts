import { chardet } from 'jschardet'
import { SuiteError } from '../suite/problems.js'
import type { Encoding } from './reading.js'

/**
 * The detector's names for the encodings that suites come in, and `TextDecoder`'s. Big5 is for the user to choose:
 * allowed to guess it, the detector takes GBK for Big5 in a file that is mostly English.
 */
const DETECTED: Record<string, Encoding> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  gb18030: 'gbk',
}

function detect(bytes: Uint8Array): Encoding {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: [...Object.keys(DETECTED), 'utf-16'],
    noMatchEncoding: 'utf-8',
    compatNames: false,
    maxBytes: bytes.length,
  })
  // Plain "utf-16" means that a byte order mark says which.
  if (encoding === 'utf-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le'
  return DETECTED[encoding ?? ''] ?? 'utf-8'
}

/** Turns bytes into text, in the encoding that the user chose or else the one that the detector names. */
export function decode(bytes: Uint8Array, encoding = detect(bytes)): { text: string; encoding: Encoding } {
  try {
    // Node's GBK lacks the four-byte characters that browsers read under that name.
    const decoder = new TextDecoder(encoding === 'gbk' ? 'gb18030' : encoding, { fatal: true })
    return { text: decoder.decode(bytes), encoding }
  } catch {
    throw new SuiteError({ code: 'bad-encoding' })
  }
}
