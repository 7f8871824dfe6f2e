import type { Judge } from './addresses.js'

/** A tag that has not closed within this many characters is broken up, whatever follows. */
export const MAX_TAG_LENGTH = 500

const ATTRIBUTE = / +([a-z-]+)(?:="([^"<>]*)"|='([^'<>]*)'|=(\w+%?))?/gi
const PLAIN_TAG = new RegExp(`^<[a-z][a-z\\d]*((?:${ATTRIBUTE.source})*) */?>$`, 'i')

/** Attributes that load and run nothing. */
const INERT =
  /^(?:alt|title|class|id|width|height|v?align|(?:col|row)span|scope|border|lang|dir|target|rel|start|open|color)$/i

/** These act through their content, or change what other addresses mean. */
const ACTIVE = /^<(?:script|style|base|(?:svg|math):)/i

/** The tag at the start of a text, if it closes. A `>` that opens a line may be a block quote's, so it does not count. */
export function tagAt(text: string): string | undefined {
  const start = text.slice(0, MAX_TAG_LENGTH)
  const end = start.replace(/[\r\n][\s>]*/g, ({ length }) => ' '.repeat(length)).indexOf('>')
  return end < 0 ? undefined : start.slice(0, end + 1)
}

/** Whether a tag, or the start of one, could load or run something. Only what is known to be harmless is not. */
export function mayLoad(tag: string, judge: Judge): boolean {
  if (ACTIVE.test(tag)) return true
  if (!tag.includes('=')) return false
  const attributes = PLAIN_TAG.exec(tag)?.[1]
  if (attributes === undefined) return true
  return [...attributes.matchAll(ATTRIBUTE)].some(([, name = '', ...values]) => {
    const address = values.join('')
    return (
      !INERT.test(name) &&
      !(/^(?:href|src)$/i.test(name) && /^(?:https?|mailto|tel):/i.test(address) && judge(address))
    )
  })
}
