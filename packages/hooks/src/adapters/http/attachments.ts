import type { ContentPart } from '../../core/messages.js'
import { fromBase64 } from '../../internal/base64.js'
import { RequestError } from './server-errors.js'

const DATA_URL = /^data:([^;,]{0,255})[^,]{0,255};base64,/i
const MEDIA_TYPE = /^([\w.+-]+\/)(?:[\w.+-]+|\*)$/

function decode(source: string): Uint8Array {
  try {
    return fromBase64(source.replace(DATA_URL, ''))
  } catch {
    throw new RequestError(
      'unsupported_attachment',
      'An image or file must be bytes, base64 or a base64 data: URL. The server fetches no URL for a client.',
    )
  }
}

/** Turns an attachment into bytes: a provider's client would fetch a string that looks like a URL. */
export function inline(part: ContentPart, mediaTypes: readonly string[]): ContentPart {
  if (part.type === 'text') return part
  const source = String(part.type === 'image' ? part.image : part.data)
  const bytes = decode(source)
  const mediaType = (part.mediaType || DATA_URL.exec(source)?.[1])?.toLowerCase() || undefined
  const [type, family] = MEDIA_TYPE.exec(mediaType ?? (part.type === 'image' ? 'image/*' : '')) ?? []
  if (!type || !mediaTypes.some((allowed) => allowed === type || allowed === `${family}*`)) {
    throw new RequestError(
      'unsupported_attachment',
      `An attachment's type is not in mediaTypes (${mediaTypes}).`,
    )
  }
  return part.type === 'image'
    ? { ...part, image: bytes, mediaType }
    : { ...part, data: bytes, mediaType: type }
}
