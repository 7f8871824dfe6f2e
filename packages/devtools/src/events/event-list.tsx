import { memo, useMemo, useState } from 'react'
import { explain, titleOf } from '../notes/explain'
import { durationOf } from '../recording/duration'
import type { Recording } from '../recording/recording'
import type { Span } from '../recording/span'
import { selectSpan, useReplay, useReplayStore } from '../replay/store'
import { StatusBadge } from '../timeline/status'
import { Button } from '../ui/button'
import { useLanguage, useWords } from '../ui/language'
import { words } from './words'

const PAGE_SIZE = 100

const Entry = memo(({ span }: { span: Span }) => {
  const language = useLanguage()
  const store = useReplayStore()
  const isSelected = useReplay(({ selected }) => selected?.seq === span.start.seq)
  return (
    <li>
      <button type="button" aria-current={isSelected} onClick={() => selectSpan(store, span)}>
        <strong className="entry-title ellipsis">{titleOf(span)}</strong> <StatusBadge span={span} />{' '}
        <span className="entry-sentence ellipsis">{explain(span, language)}</span>{' '}
        <span className="muted small">{durationOf(span)}</span>
      </button>
    </li>
  )
})

function Pages({ recording }: { recording: Recording }) {
  const t = useWords(words)
  const [from, setFrom] = useState(0)
  const spans = useMemo(
    () =>
      recording.steps.flatMap(({ kind, span }) =>
        span && ['hook', 'enter', 'call'].includes(kind) ? span : [],
      ),
    [recording],
  )
  const to = Math.min(spans.length, from + PAGE_SIZE)
  return (
    <>
      {spans.length > PAGE_SIZE && (
        <div className="row">
          <p className="grow muted" aria-live="polite">
            {t.range(from + 1, to, spans.length)}
          </p>
          <Button disabled={!from} onClick={() => setFrom(from - PAGE_SIZE)}>
            {t.earlier}
          </Button>
          <Button disabled={to >= spans.length} onClick={() => setFrom(to)}>
            {t.later}
          </Button>
        </div>
      )}
      <ol className="entries" aria-label={t.list} start={from + 1}>
        {spans.slice(from, to).map((span) => (
          <Entry key={span.start.seq} span={span} />
        ))}
      </ol>
    </>
  )
}

/** The timeline as a list in words, for screen readers and for reading straight through. */
export function EventList() {
  const t = useWords(words)
  const recording = useReplay((replay) => replay.recording)
  return recording ? (
    <Pages key={recording.trace.runId} recording={recording} />
  ) : (
    <p className="muted">{t.empty}</p>
  )
}
