import { ChevronDown, ChevronRight } from 'lucide-react'
import { useState } from 'react'
import type { Segment } from '../recording/authorship'
import type { Span } from '../recording/span'
import { useWords } from '../ui/language'
import { CreditedText } from './credited-text'
import { words } from './words'

interface ToolResultProps {
  tool?: string
  segments: readonly Segment[]
  onSelect(span: Span): void
}

/** A tool's result, folded down to its name and to what hooks wrote in it. */
export function ToolResult({ tool, segments, onSelect }: ToolResultProps) {
  const t = useWords(words)
  const [isOpen, setOpen] = useState(false)
  const shown = isOpen
    ? segments
    : segments.flatMap((segment) => (segment.by ? [segment, { text: ' ' }] : []))
  const Chevron = isOpen ? ChevronDown : ChevronRight
  return (
    <>
      <button
        type="button"
        className="badge"
        data-tone="success"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {tool ?? t.data}
        <Chevron aria-hidden />
      </button>
      <CreditedText segments={shown} onSelect={onSelect} />
    </>
  )
}
