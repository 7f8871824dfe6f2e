import { toBase64 } from '../internal/base64.js'

/** An image or a file as a URL: its own, or else a data URL. */
export function toUrl(data: string | URL | Uint8Array, mediaType: string): string {
  const text = data instanceof Uint8Array ? toBase64(data) : String(data)
  // Base64 has no colon.
  return text.includes(':') ? text : `data:${mediaType};base64,${text}`
}
