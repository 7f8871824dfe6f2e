import { type ReactNode, type SyntheticEvent, useId, useRef } from 'react'
import { termFor } from '../notes/terms'
import type { Figure, Source } from '../recording/figures'
import { useWords } from '../ui/language'
import { words } from './words'

/** Characters shown on each side of a figure in its source. */
const AROUND = 36
const CARD_WIDTH = 300

function SourceLine({ source: { from, tool, before, quote, after } }: { source: Source }) {
  const t = useWords(words)
  return (
    <span className="figure-source">
      <span className="eyebrow">{tool ?? termFor(t.sources, from)}</span>
      <span className="prose">
        {before.length > AROUND ? `…${before.slice(-AROUND)}` : before}
        <mark>{quote}</mark>
        {after.length > AROUND ? `${after.slice(0, AROUND)}…` : after}
      </span>
    </span>
  )
}

/** A figure of the answer. Pointing at it, or focusing it, shows where it came from. */
export function FigureMark({ figure, children }: { figure: Figure; children: ReactNode }) {
  const t = useWords(words)
  const id = useId()
  const card = useRef<HTMLSpanElement>(null)
  const { status, operation, sources } = figure
  const nearest = status === 'untraced' ? sources[0] : undefined

  // The card is a popover, so that the strip's scrolling box does not cut it off.
  function show({ currentTarget }: SyntheticEvent): void {
    const { left, top, bottom } = currentTarget.getBoundingClientRect()
    const isLow = top > innerHeight / 2
    const x = Math.max(8, Math.min(left - 24, innerWidth - CARD_WIDTH - 8))
    const inset = isLow ? `auto auto ${innerHeight - top + 6}px ${x}px` : `${bottom + 6}px auto auto ${x}px`
    Object.assign(card.current?.style ?? {}, { inset, width: `${CARD_WIDTH}px` })
    card.current?.togglePopover(true)
  }
  const hide = () => card.current?.togglePopover(false)

  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only shows its own description */}
      <span
        className="figure"
        data-figure={status}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must reach the description too
        tabIndex={0}
        aria-describedby={id}
        onPointerEnter={show}
        onFocus={show}
        onPointerLeave={hide}
        onBlur={hide}
        onKeyDown={(event) => event.key === 'Escape' && hide()}
      >
        {children}
      </span>
      {nearest && (
        <span className="badge figure-nearest" data-tone="success">
          {t.sourceSays(nearest.tool ?? termFor(t.sources, nearest.from), nearest.quote)}
        </span>
      )}
      <span ref={card} id={id} className="figure-card" role="tooltip" popover="manual">
        <strong>
          {operation ? t.workedOut(termFor(t.operations, operation)) : termFor(t.figures, status)}
          {nearest && t.nearest}
        </strong>
        {sources.map((source, index) => (
          <SourceLine key={index} source={source} />
        ))}
      </span>
    </>
  )
}
