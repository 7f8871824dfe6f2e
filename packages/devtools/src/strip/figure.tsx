import { type ReactNode, type SyntheticEvent, useId, useState } from 'react'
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

/** Says where a figure came from. It is a popover, so that the strip's scrolling box does not cut it off. */
function SourceCard({ id, figure, beside }: { id: string; figure: Figure; beside: DOMRect }) {
  const t = useWords(words)
  const { status, operation, sources } = figure
  const left = Math.max(8, Math.min(beside.left - 24, innerWidth - CARD_WIDTH - 8))
  const isLow = beside.top > innerHeight / 2
  const side = isLow ? { bottom: innerHeight - beside.top + 6 } : { top: beside.bottom + 6 }
  return (
    <span
      ref={(card) => void card?.togglePopover(true)}
      id={id}
      className="figure-card"
      role="tooltip"
      popover="manual"
      style={{ left, width: CARD_WIDTH, ...side }}
    >
      <strong>
        {operation ? t.workedOut(termFor(t.operations, operation)) : termFor(t.figures, status)}
        {status === 'untraced' && sources.length > 0 && t.nearest}
      </strong>
      {sources.map((source, index) => (
        <SourceLine key={index} source={source} />
      ))}
    </span>
  )
}

/** A figure of the answer. Pointing at it, or focusing it, shows where it came from. */
export function FigureMark({ figure, children }: { figure: Figure; children: ReactNode }) {
  const t = useWords(words)
  const id = useId()
  const [place, setPlace] = useState<DOMRect>()
  const nearest = figure.status === 'untraced' ? figure.sources[0] : undefined
  const show = ({ currentTarget }: SyntheticEvent) => setPlace(currentTarget.getBoundingClientRect())
  const hide = () => setPlace(undefined)
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only shows its own description */}
      <span
        className="figure"
        data-figure={figure.status}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must reach the description too
        tabIndex={0}
        aria-describedby={place && id}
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
      {place && <SourceCard id={id} figure={figure} beside={place} />}
    </>
  )
}
