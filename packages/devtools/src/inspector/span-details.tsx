import { type ReactNode, useId } from 'react'
import { explain, purposeOf } from '../notes/explain'
import { durationOf } from '../recording/duration'
import type { Recording } from '../recording/recording'
import type { Span } from '../recording/span'
import { StatusBadge } from '../timeline/status'
import { useLanguage, useWords } from '../ui/language'
import { Tabs } from '../ui/segmented'
import { ChangeView } from './change-view'
import { words } from './words'

export type DetailTab = 'change' | 'data' | 'options'

function RawValues({ span: { start, end } }: { span: Span }) {
  const t = useWords(words)
  const values = {
    [t.input]: end?.before ?? start.before,
    [t.output]: end?.after,
    [t.error]: end?.error,
    [t.facts]: end?.details,
  }
  return Object.entries(values).map(
    ([heading, value]) =>
      value !== undefined && (
        <div key={heading} className="blocks">
          <h3 className="eyebrow">{heading}</h3>
          <pre className="block prose">{JSON.stringify(value, undefined, 2)}</pre>
        </div>
      ),
  )
}

interface SpanDetailsProps {
  span: Span
  recording: Recording
  tab: DetailTab
  onTab(tab: DetailTab): void
  /** The layer's options, where they can be edited. */
  options?: ReactNode
}

export function SpanDetails({ span, recording, tab: wanted, onTab, options }: SpanDetailsProps) {
  const t = useWords(words)
  const language = useLanguage()
  const panel = useId()
  const { attempt = 1 } = span.start
  const tab = wanted === 'options' && !options ? 'change' : wanted
  const tabs = options ? t.tabs : { change: t.tabs.change, data: t.tabs.data }
  return (
    <>
      <div className="verdict">
        <p className="row">
          <StatusBadge span={span} />
          <span className="muted small">
            {[attempt > 1 && t.attempt(attempt), durationOf(span)].filter(Boolean).join(' · ')}
          </span>
        </p>
        <p className="verdict-sentence" aria-live="polite">
          {explain(span, language)}
        </p>
      </div>
      <Tabs label={t.views} panel={panel} options={tabs} value={tab} onChange={onTab} />
      <div id={panel} role="tabpanel" aria-label={t.tabs[tab]} className="column">
        {tab === 'change' && (
          <>
            <ChangeView span={span} recording={recording} />
            <p className="muted small">{purposeOf(span, language)}</p>
          </>
        )}
        {tab === 'data' && <RawValues span={span} />}
        {tab === 'options' && options}
      </div>
    </>
  )
}
