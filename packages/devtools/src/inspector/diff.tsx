import { useMemo } from 'react'
import { diffText } from '../recording/text-diff'

/** A text with what was removed struck out and what was added marked. */
export function Diff({ before, after }: { before: string; after: string }) {
  const changes = useMemo(() => diffText(before, after), [before, after])
  return changes.map(({ kind, text }, index) => {
    const Tag = ({ same: 'span', removed: 'del', added: 'ins' } as const)[kind]
    return <Tag key={index}>{text}</Tag>
  })
}
