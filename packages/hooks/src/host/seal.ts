import { isPlainObject } from '../core/edits.js'
import { PLACEHOLDER } from '../detect/placeholder.js'

/**
 * Recognises a block of text without holding it. A provider wants its blocks back as it wrote them, but a
 * kept copy would reach the model unscanned. So the text always comes from the message, after the guards.
 */
export type Seal = {
  length: number
  hash: number
  /** The block's placeholders in order, without brackets, so that `pii` does not take them for input. */
  placeholders?: string[]
}

/** Only 16 bits, so that no one can work a masked number out of the hash and the words around it. */
function hashOf(text: string): number {
  let hash = 0
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0
  return (hash ^ (hash >>> 16)) & 0xffff
}

export function sealOf(text: string): Seal {
  const names = text.match(PLACEHOLDER)?.map((placeholder) => placeholder.slice(1, -1))
  return { length: text.length, hash: hashOf(text), ...(names && { placeholders: names }) }
}

export const fits = (text: string, seal: Seal) => text.length === seal.length && hashOf(text) === seal.hash

/** Cuts text back into its blocks. If some were changed, the first of those takes all that lies between the rest. */
function divide(text: string, seals: readonly Seal[]): string[] {
  if (seals.length < 2) return seals.map(() => text)
  const blocks = seals.map(() => '')
  let first = 0
  let start = 0
  let end = text.length
  for (const seal of seals.slice(0, -1)) {
    const block = text.slice(start, start + seal.length)
    if (!fits(block, seal)) break
    blocks[first++] = block
    start += seal.length
  }
  for (let last = seals.length - 1; last > first; last--) {
    const seal = seals[last] as Seal
    const block = text.slice(Math.max(start, end - seal.length), end)
    if (!fits(block, seal)) break
    blocks[last] = block
    end -= seal.length
  }
  blocks[first] = text.slice(start, end)
  return blocks
}

/** Cuts a text that was made by joining `lines` back into as many. */
export function divideLines(text: string, lines: readonly string[]): string[] {
  const seals = lines.map((line) => sealOf(`${line}\n`))
  return divide(`${text}\n`, seals).map((block) => block.replace(/\n$/, ''))
}

/**
 * Undoes the masking of placeholders (`[PHONE]`), if that gives back every block exactly. One that has been
 * renumbered stays so: its old number may now stand for another value.
 */
function recover(text: string, seals: readonly Seal[]): string[] | undefined {
  const names = seals.flatMap((seal) => seal.placeholders ?? []).values()
  const original = text.replace(PLACEHOLDER, (found) => {
    const written = `[${names.next().value}]`
    return !holdsPlaceholder(found) && written.match(PLACEHOLDER)?.[0] === written ? written : found
  })
  const blocks = divide(original, seals)
  return seals.every((seal, index) => fits(blocks[index] as string, seal)) ? blocks : undefined
}

/** Shares a message's text out among its blocks. Those that the provider signed go back exactly, if they can. */
export const shareOut = (text: string, seals: readonly Seal[], { isSigned }: { isSigned: boolean }) =>
  (isSigned && recover(text, seals)) || divide(text, seals)

/** Whether any text in `data` holds a placeholder that stands for a value, as opposed to a plain mask. */
export function holdsPlaceholder(data: unknown): boolean {
  if (typeof data === 'string') return !!data.match(PLACEHOLDER)?.some((found) => /_\d+]$/.test(found))
  const isPlain = Array.isArray(data) || isPlainObject(data)
  return isPlain && Object.values(data as object).some(holdsPlaceholder)
}
