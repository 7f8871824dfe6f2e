import { useMemo, useState } from 'react'
import { termFor } from '../notes/terms'
import { type BlockChange, pairBlocks, passagesOf } from '../recording/changes'
import type { Recording } from '../recording/recording'
import type { Span } from '../recording/span'
import { asText } from '../recording/values'
import { useWords } from '../ui/language'
import { Diff } from './diff'
import { Matches } from './matches'
import { words } from './words'

function Blocks({ pairs }: { pairs: readonly BlockChange[] }) {
  const t = useWords(words)
  return pairs.map(({ label, before, after }, index) => (
    <div key={index} className="block">
      <span className="block-label">{termFor(t.labels, label)}</span>
      <p className="prose">
        <Diff before={before} after={after} />
      </p>
    </div>
  ))
}

/** Where nothing changed, this many of the newest blocks are shown unfolded. */
const UNFOLDED = 6

function Changes({ heading, before, after }: { heading: string; before: unknown; after: unknown }) {
  const t = useWords(words)
  const [isOpen, setOpen] = useState(false)
  const pairs = useMemo(() => pairBlocks(before, after), [before, after])
  const changed = pairs.filter((pair) => pair.before !== pair.after)
  const shown = changed.length ? changed : pairs.slice(-UNFOLDED)
  if (!pairs.length) return
  return (
    <div className="blocks">
      <h3 className="eyebrow">{heading}</h3>
      <Blocks pairs={isOpen ? pairs : shown} />
      {shown.length < pairs.length && (
        <button
          type="button"
          className="unfold small"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? t.fold : t.unchanged(pairs.length - shown.length)}
        </button>
      )}
    </div>
  )
}

/** What went into a span and what came out, with the differences marked. */
export function ChangeView({ span, recording }: { span: Span; recording: Recording }) {
  const t = useWords(words)
  if (!recording.trace.content) return <p className="muted">{t.noContent}</p>
  if (span.kind !== 'hook') {
    return (
      <>
        <Changes heading={t.input} before={span.start.before} after={span.start.before} />
        <Changes heading={t.output} before={span.end?.after} after={span.end?.after} />
      </>
    )
  }
  const passages = passagesOf(span)
  const changed = passages.filter(({ before, after }) => before !== after && asText(before) !== asText(after))
  const held = passages[0]?.held
  const isFlagged = span.end?.details?.some(({ code }) => code === 'guardrail.flagged')
  return (
    <>
      <Matches span={span} recording={recording} />
      {(changed.length || isFlagged ? changed : passages).map(({ direction, before, after }) => (
        <Changes key={direction} heading={t.directions[direction]} before={before} after={after} />
      ))}
      {held && (
        <div className="blocks">
          <h3 className="eyebrow">{t.held}</h3>
          <p className="block prose muted">{held}</p>
        </div>
      )}
    </>
  )
}
