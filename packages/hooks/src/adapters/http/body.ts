import { optionError } from '../../core/errors.js'
import type { Config } from './config.js'
import { RequestError } from './server-errors.js'

/** Follows the nesting of JSON from chunk to chunk, so that a deep body is refused before it is parsed. */
function depthGuard(maxDepth: number): (text: string) => void {
  let depth = 0
  let inString = false
  let escaped = false
  return (text) => {
    for (let at = 0; at < text.length; at++) {
      const char = text[at]
      if (escaped) escaped = false
      else if (char === '"') inString = !inString
      else if (inString) escaped = char === '\\'
      else if (char === ']' || char === '}') depth--
      else if ((char === '[' || char === '{') && ++depth > maxDepth) {
        throw new RequestError('invalid_request', `The body is nested deeper than maxDepth (${maxDepth}).`)
      }
    }
  }
}

/** Reads a JSON body, counting its bytes as they come: Content-Length is only the client's word. */
export async function readJson(request: Request, { maxBodyBytes, maxDepth }: Config): Promise<unknown> {
  // A form cannot post this type, and another site's script cannot without a preflight.
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    throw new RequestError('unsupported_media_type', 'Content-Type must be application/json.')
  }
  if (request.bodyUsed)
    throw optionError('createHandler', 'the body has been read already. Read request.clone() instead.')
  const checkSize = (bytes: number) => {
    if (bytes > maxBodyBytes) {
      throw new RequestError('request_too_large', `The body is larger than maxBodyBytes (${maxBodyBytes}).`)
    }
  }
  checkSize(Number(request.headers.get('content-length')))
  const checkDepth = depthGuard(maxDepth)
  const decoder = new TextDecoder('utf-8', { fatal: true })
  const reader = request.body?.getReader()
  let text = ''
  let bytes = 0
  try {
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      bytes += read.value.length
      checkSize(bytes)
      const chunk = decoder.decode(read.value, { stream: true })
      checkDepth(chunk)
      text += chunk
    }
    return JSON.parse(text + decoder.decode())
  } catch (error) {
    throw error instanceof RequestError
      ? error
      : new RequestError('invalid_request', 'The body is not JSON in UTF-8.')
  } finally {
    // Released, not cancelled: on Node, cancelling destroys the socket before the refusal is sent.
    reader?.releaseLock()
  }
}
