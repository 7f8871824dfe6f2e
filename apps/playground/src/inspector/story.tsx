import { useMemo } from 'react'
import { useLanguage, useWords } from '../i18n/language'
import { explain, titleOf } from '../notes/explain'
import { isNotable } from '../recording/outcome'
import type { Span } from '../recording/recording'
import { selectSpan, useReplay, useReplayStore, useUntil } from '../replay/store'
import { StatusIcon } from '../timeline/status'
import { words } from './words'

const MAX_LINES = 40

/** The hooks that did something, in order and in plain words. One that did the same again is told once. */
export function Story() {
  const t = useWords(words)
  const language = useLanguage()
  const store = useReplayStore()
  const recording = useReplay((replay) => replay.recording)
  const until = useUntil()
  const lines = useMemo(() => {
    const byText = new Map<string, { span: Span; sentence: string; seqs: number[] }>()
    for (const { kind, span, event } of recording?.steps ?? []) {
      if (!span || !['hook', 'leave', 'return'].includes(kind) || !isNotable(span)) continue
      const sentence = explain(span, language)
      const key = titleOf(span) + sentence
      const line = byText.get(key) ?? { span, sentence, seqs: [] }
      line.seqs.push(event.seq)
      byText.set(key, line)
    }
    return [...byText.values()]
  }, [recording, language])
  const told = lines.filter(({ seqs: [first = 0] }) => first <= until)
  const emptyText = !recording
    ? t.waiting
    : recording.end && until >= recording.end.seq
      ? t.uneventful
      : t.quiet
  return (
    <>
      <h2 className="inspector-head">{t.story}</h2>
      <div className="inspector-body">
        {!told.length && <p className="muted">{emptyText}</p>}
        <ol className="story">
          {told.slice(0, MAX_LINES).map(({ span, sentence, seqs }) => {
            const count = seqs.findLastIndex((seq) => seq <= until) + 1
            return (
              <li key={span.start.seq}>
                <button type="button" onClick={() => selectSpan(store, span)}>
                  <StatusIcon span={span} />
                  <span className="grow">
                    <span className="story-title">
                      <strong>{span.start.layer ?? span.start.target}</strong>
                      <span className="muted small">
                        {' '}
                        {[span.start.hook, count > 1 && t.times(count)].filter(Boolean).join(' · ')}
                      </span>
                    </span>
                    {sentence}
                  </span>
                </button>
              </li>
            )
          })}
        </ol>
        {told.length > MAX_LINES && <p className="muted small">{t.more(told.length - MAX_LINES)}</p>}
        {recording && <p className="muted small">{t.hint}</p>}
      </div>
    </>
  )
}
