import { useMemo } from 'react'
import { endBy } from '../recording/recording'
import { selectSpan, useReplay, useReplayStore, useUntil } from '../replay/store'
import { Legend, StatusIcon } from '../timeline/status'
import { useLanguage, useWords } from '../ui/language'
import { type StoryLine, storyOf } from './story-lines'
import { words } from './words'

const MAX_LINES = 40

function Lines({ lines, until }: { lines: readonly StoryLine[]; until: number }) {
  const t = useWords(words)
  const store = useReplayStore()
  return (
    <ol className="story">
      {lines.slice(0, MAX_LINES).map(({ span, sentence, seqs }) => {
        const count = seqs.findLastIndex((seq) => seq <= until) + 1
        return (
          <li key={span.start.seq}>
            <button type="button" onClick={() => selectSpan(store, span)}>
              <StatusIcon span={span} />
              <span className="grow">
                <span className="story-title">
                  <strong>{span.start.layer ?? span.start.target}</strong>{' '}
                  <span className="muted small">
                    {[span.start.hook, count > 1 && t.times(count)].filter(Boolean).join(' · ')}
                  </span>
                </span>{' '}
                {sentence}
              </span>
            </button>
          </li>
        )
      })}
      {lines.length > MAX_LINES && <li className="muted small">{t.more(lines.length - MAX_LINES)}</li>}
    </ol>
  )
}

/** The run up to the cursor, in plain words. */
export function Story() {
  const t = useWords(words)
  const language = useLanguage()
  const recording = useReplay((replay) => replay.recording)
  const until = useUntil()
  const story = useMemo(() => recording && storyOf(recording, language), [recording, language])
  const told = (lines: StoryLine[] = []) => lines.filter(({ seqs: [first = 0] }) => first <= until)
  const deeds = told(story?.deeds)
  const end = recording && endBy(recording, until)
  const asides = end ? told(story?.asides) : []
  function emptyText(): string {
    if (!recording) return t.waiting
    if (!end) return t.quiet
    return end.outcome === 'passed' ? t.uneventful : t.cutShort
  }
  return (
    <>
      <h2 className="inspector-head">{t.story}</h2>
      <div className="inspector-body">
        {deeds.length ? <Lines lines={deeds} until={until} /> : <p className="muted">{emptyText()}</p>}
        {asides.length > 0 && (
          <div className="story-asides column">
            <h3 className="eyebrow">{t.asides}</h3>
            <Lines lines={asides} until={until} />
          </div>
        )}
        {recording && <p className="muted small">{t.hint}</p>}
        <Legend />
      </div>
    </>
  )
}
