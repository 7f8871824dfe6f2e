import { chardet } from 'jschardet'
import { SuiteError } from '../suite/problems.js'

/** The detector's names for the encodings that suites come in, and `TextDecoder`'s. */
const ENCODINGS: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  gb18030: 'gb18030',
}

/** Turns UTF-8, UTF-16 or GBK into text, and refuses bytes that are none of them. */
export function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: [...Object.keys(ENCODINGS), 'utf-16'],
    noMatchEncoding: 'utf-8',
    compatNames: false,
    maxBytes: bytes.length,
  })
  // Plain "utf-16" means that a byte order mark says which.
  const marked = bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le'
  try {
    return new TextDecoder(encoding === 'utf-16' ? marked : ENCODINGS[encoding ?? ''], {
      fatal: true,
    }).decode(bytes)
  } catch {
    throw new SuiteError({ code: 'bad-encoding' })
  }
}
