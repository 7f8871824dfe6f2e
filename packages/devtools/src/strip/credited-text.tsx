import { titleOf } from '../notes/explain'
import type { Segment } from '../recording/authorship'
import type { Span } from '../recording/span'
import { useWords } from '../ui/language'
import { words } from './words'

/** A text in which each stretch that a hook wrote can be clicked to select that hook. */
export function CreditedText({
  segments,
  onSelect,
}: {
  segments: readonly Segment[]
  onSelect(span: Span): void
}) {
  const t = useWords(words)
  return segments.map(({ text, by }, index) =>
    by ? (
      // biome-ignore lint/a11y/useSemanticElements: a button element cannot wrap across lines with its text
      <span
        key={index}
        className="credited"
        role="button"
        tabIndex={0}
        title={t.changedBy(titleOf(by))}
        onClick={() => onSelect(by)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== ' ') return
          event.preventDefault()
          onSelect(by)
        }}
      >
        {text}
      </span>
    ) : (
      text
    ),
  )
}
