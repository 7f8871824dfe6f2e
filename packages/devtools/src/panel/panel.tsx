import './panel.css'
import { Maximize2, Minimize2, Trash2, X } from 'lucide-react'
import { useEffect, useMemo, useState } from 'react'
import { type Feed, isStale, keepRecent, type Report } from '../protocol/protocol'
import { Button, IconButton } from '../ui/button'
import { setLanguage, useLanguage, useWords } from '../ui/language'
import { RunList } from './run-list'
import { RunView } from './run-view'
import { listRuns } from './runs'
import { words } from './words'

export interface PanelProps {
  feed: Feed
  onClear(): void
  /** Given for a drawer in an app's page. Without it, the panel is the whole page. */
  onClose?(): void
}

function withReport(reports: Map<string, Report>, report: Report): Map<string, Report> {
  if (isStale(report, reports.get(report.trace.runId))) return reports
  const updated = new Map(reports)
  keepRecent(updated, report.trace.runId, report)
  return updated
}

export function Panel({ feed, onClear, onClose }: PanelProps) {
  const t = useWords(words)
  const language = useLanguage()
  const [reports, setReports] = useState(() => new Map<string, Report>())
  /** Without a choice, the panel follows the newest run. */
  const [chosenId, setChosenId] = useState<string>()
  const [isFull, setFull] = useState(!onClose)
  useEffect(() => feed((report) => setReports((earlier) => withReport(earlier, report))), [feed])
  const runs = useMemo(() => listRuns(reports), [reports])
  const current = runs.find(({ own }) => own.trace.runId === chosenId) ?? runs[0]

  function clear(): void {
    onClear()
    setReports(new Map())
  }

  return (
    <section
      className="devtools"
      lang={language}
      aria-label={t.panel}
      data-full={isFull}
      onKeyDown={(event) => {
        // The page's own shortcuts have no business with keys pressed in here.
        event.stopPropagation()
        if (event.key === 'Escape') onClose?.()
      }}
    >
      <header className="panel-head row">
        <h1>{t.panel}</h1>
        <p className="muted small ellipsis grow">{onClose ? t.realValues : t.redacted}</p>
        <Button variant="ghost" onClick={() => setLanguage(language === 'zh' ? 'en' : 'zh')}>
          {t.otherLanguage}
        </Button>
        <IconButton icon={Trash2} label={t.clear} disabled={!current} onClick={clear} />
        {onClose && (
          <>
            <IconButton
              icon={isFull ? Minimize2 : Maximize2}
              label={isFull ? t.smaller : t.larger}
              onClick={() => setFull(!isFull)}
            />
            <IconButton icon={X} label={t.close} onClick={onClose} />
          </>
        )}
      </header>
      {current ? (
        <div className="panel-body">
          <RunList
            runs={runs}
            current={current}
            onChoose={(run) => setChosenId(run === runs[0] ? undefined : run.own.trace.runId)}
          />
          <RunView key={current.own.trace.runId} run={current} />
        </div>
      ) : (
        <div className="panel-empty">
          <h2>{t.empty}</h2>
          <p className="muted">{t.emptyHint}</p>
        </div>
      )}
    </section>
  )
}
