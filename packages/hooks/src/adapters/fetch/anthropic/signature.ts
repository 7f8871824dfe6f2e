import { type Seal, sealOf } from '../../../host/seal.js'
import type { TextPiece } from '../wire/turn.js'

// Anthropic signs thinking as the model wrote it, but the client gets it as the guards left it, and sends that
// back. So the signature that the client gets carries a seal, by which the next request recognises the original.

const SEALED = /^stockpilot\.1\.([^.]*)\.(.*)$/s

/** The signature to give the client with the thinking that it was `shown`. */
export function signatureFor({ text, raw }: TextPiece, shown: string): string {
  const signature = raw?.signature ?? ''
  if (raw && (shown === text || !signature)) return signature
  return `stockpilot.1.${btoa(JSON.stringify(sealOf(text)))}.${signature}`
}

/** The provider's signature, and the seal if there is one. */
export function readSignature(given: string): { signature: string; seal?: Seal } {
  const [, sealed, signature = given] = SEALED.exec(given) ?? []
  return { signature, seal: sealed ? JSON.parse(atob(sealed)) : undefined }
}
