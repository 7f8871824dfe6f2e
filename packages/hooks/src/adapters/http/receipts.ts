import type { AssistantMessage, ToolCall, ToolMessage } from '../../core/messages.js'
import { fromBase64, toBase64 } from '../../internal/base64.js'
import type { Decision } from '../../middleware/approval/person.js'
import type { ServerRequest } from '../../middleware/approval/server-request.js'

export type Result = Pick<ToolMessage, 'content' | 'isError'>

export const UNKNOWN: Result = {
  content: 'This call may have taken effect, but its result is not available.',
  isError: true,
}

/** What the user was shown, and what they said. */
export interface Reply {
  shown: ServerRequest
  /** Absent if the browser could not ask them. */
  decision?: Decision | undefined
}

/** A request for the user's approval, which holds a call back. */
export interface Pending {
  request: ServerRequest
  /** What they have said of this call before, such as an edit that the schema refused. */
  replies: readonly Reply[]
  /** Counts the requests about one call, from 1. Each is answered once. */
  round: number
  expiresAt: number
}

/** The server's own record of a tool call. The browser keeps it, and can neither read nor change it. */
export interface Receipt {
  /** Shared by the calls of one model response. */
  step: string
  /** The call's place among them. */
  index: number
  call: ToolCall
  /** With the first call: what the provider wants back with the response. */
  response?: Pick<AssistantMessage, 'reasoning' | 'providerData' | 'isUntrusted'>
  /** Absent while the tool runs; `browser` when the browser is to supply it. */
  result?: Result | 'browser'
  pending?: Pending
}

export interface Receipts {
  seal(receipt: Receipt): Promise<string>
  /** Gives nothing unless this server sealed it, for this user. */
  open(sealed: unknown): Promise<Receipt | undefined>
}

const FORMAT = 'v1.'
const IV_BYTES = 12

const utf8 = (text: string) => new TextEncoder().encode(text)
const random = (length: number) => crypto.getRandomValues(new Uint8Array(length))

async function makeKey(secret: string | undefined): Promise<CryptoKey> {
  const bytes = secret
    ? await crypto.subtle.digest('SHA-256', utf8(`stockpilot receipts ${secret}`))
    : random(32)
  return crypto.subtle.importKey('raw', bytes, 'AES-GCM', false, ['encrypt', 'decrypt'])
}

/** Gives each user's receipts under one key. */
export function receiptBook(secret: string | undefined): (userId: string | undefined) => Receipts {
  // Made on first use: edge runtimes forbid randomness while a module loads.
  let made: Promise<CryptoKey> | undefined
  const key = () => {
    made ??= makeKey(secret)
    return made
  }
  return (userId) => {
    const cipher = (iv: BufferSource) => ({
      name: 'AES-GCM',
      iv,
      additionalData: utf8(JSON.stringify([userId])),
    })
    return {
      async seal(receipt) {
        const iv = random(IV_BYTES)
        const sealed = await crypto.subtle.encrypt(cipher(iv), await key(), utf8(JSON.stringify(receipt)))
        return `${FORMAT}${toBase64(iv)}.${toBase64(new Uint8Array(sealed))}`
      },
      async open(sealed) {
        if (typeof sealed !== 'string' || !sealed.startsWith(FORMAT)) return
        const [, iv = '', data = ''] = sealed.split('.', 3)
        try {
          const plain = await crypto.subtle.decrypt(cipher(fromBase64(iv)), await key(), fromBase64(data))
          return JSON.parse(new TextDecoder().decode(plain))
        } catch {
          return undefined
        }
      },
    }
  }
}
