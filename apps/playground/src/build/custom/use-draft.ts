import { useEffect, useRef, useState } from 'react'
import { shelve } from './earlier-code'
import { type Draft, keepDraft, useEditing } from './editing'

/**
 * The code in an open editor, stored as it is typed. Another tab shares the stored draft but cannot change this
 * one, and whichever of the two is written over goes to the earlier code.
 */
export function useDraft(key: string, initial: Draft) {
  const [draft, setDraft] = useState(useEditing.getState().drafts[key] ?? initial)
  /** What this editor last read from storage or wrote to it. */
  const known = useRef(useEditing.getState().drafts[key])
  useEffect(
    () =>
      useEditing.subscribe(({ drafts }) => {
        if (!known.current || drafts[key]?.source === known.current.source) return
        shelve(known.current)
        known.current = undefined
      }),
    [key],
  )
  function store(next: Draft | undefined): void {
    const stored = useEditing.getState().drafts[key]
    if (stored && stored.source !== known.current?.source) shelve(stored)
    known.current = next
    keepDraft(key, next)
  }
  return {
    draft,
    change(changes: Partial<Draft>): void {
      const next = { ...draft, ...changes }
      setDraft(next)
      store(next)
    },
    forget: () => store(undefined),
  }
}
