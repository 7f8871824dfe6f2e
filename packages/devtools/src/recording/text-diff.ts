import { diffArrays } from 'diff'

export interface TextChange {
  kind: 'same' | 'removed' | 'added'
  text: string
}

/** Past this many edits, a text counts as rewritten: a finer diff would take long and tell little. */
const MAX_EDITS = 600

/** A placeholder, a Latin word, number or address, or any one character: Chinese has no spaces to split at. */
const TOKEN = /\[[A-Z][A-Z\d_]{0,40}\]|[\w@.+-]{0,200}\w|./gsu

const tokensOf = (text: string): string[] => text.match(TOKEN) ?? []

function compare(before: string[], after: string[]): TextChange[] {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { removed: true, added: false, value: before },
    { removed: false, added: true, value: after },
  ]
  const changes: TextChange[] = []
  let removed = ''
  let added = ''
  const close = () => {
    changes.push({ kind: 'removed', text: removed }, { kind: 'added', text: added })
    removed = added = ''
  }
  for (const [index, part] of parts.entries()) {
    const text = part.value.join('')
    // One character that two changes happen to share, such as a space, is part of one change.
    const isAccident = text.length === 1 && index > 0 && index < parts.length - 1 && !/[,，、;；]/.test(text)
    if (!part.added && !part.removed && !isAccident) {
      close()
      changes.push({ kind: 'same', text })
      continue
    }
    if (!part.added) removed += text
    if (!part.removed) added += text
  }
  close()
  return changes
}

/** The changes that turn `before` into `after`. Nothing is left out, and no character is split. */
export function diffText(before: string, after: string): TextChange[] {
  if (before === after) return before ? [{ kind: 'same', text: before }] : []
  const old = tokensOf(before)
  const now = tokensOf(after)
  const shorter = Math.min(old.length, now.length)
  let head = 0
  let tail = 0
  while (head < shorter && old[head] === now[head]) head++
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++
  const changes: TextChange[] = [
    { kind: 'same', text: old.slice(0, head).join('') },
    ...compare(old.slice(head, old.length - tail), now.slice(head, now.length - tail)),
    { kind: 'same', text: old.slice(old.length - tail).join('') },
  ]
  return changes.filter((change) => change.text)
}
