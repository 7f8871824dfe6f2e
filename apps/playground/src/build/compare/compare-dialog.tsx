import './compare.css'
import { deedsOf, firstDifference, type Span, toRecording } from '@stockpilot/devtools/recording'
import { Badge, useLanguage, useWords } from '@stockpilot/devtools/ui'
import {
  createReplay,
  EndingBadge,
  explain,
  ReplayContext,
  STAGES,
  StatusIcon,
  selectSpan,
  stripWords,
  Timeline,
  titleOf,
} from '@stockpilot/devtools/viewer'
import { useEffect, useMemo } from 'react'
import { Dialog } from '../../shared/ui/dialog'
import { buildReplay, type Run, showRun, useSession } from '../session/store'
import { words } from './words'

/** The deeds listed before and after the first difference. */
const LISTED = { before: 2, after: 4 }

const close = () => useSession.setState({ comparing: false })

function inspect(run: Run, span: Span): void {
  close()
  showRun(run)
  selectSpan(buildReplay, span)
}

function Side({ run, label, deeds, first }: { run: Run; label: string; deeds: Span[]; first: number }) {
  const t = useWords(words)
  const stageNames = useWords(stripWords)
  const language = useLanguage()
  const { recording } = run
  const replay = useMemo(() => {
    const store = createReplay(recording)
    const marked = deeds[first]
    if (marked) selectSpan(store, marked)
    return store
  }, [recording, deeds, first])
  useEffect(
    () =>
      replay.subscribe(({ selected, cursor }, previous) => {
        const clicked =
          cursor === previous.cursor &&
          selected !== previous.selected &&
          recording.spans.get(selected?.seq ?? -1)
        if (clicked) inspect(run, clicked)
      }),
    [replay, run, recording],
  )
  const from = Math.max(0, first - LISTED.before)
  const listed = deeds.slice(from, Math.max(first, LISTED.before) + LISTED.after)
  const rest = deeds.length - from - listed.length
  const stage = (name: 'saw' | 'answer') => {
    const Stage = STAGES[name]
    return (
      <div className="block blocks">
        <h4 className="eyebrow">{stageNames[name]}</h4>
        <Stage recording={recording} until={Infinity} onSelect={(span) => inspect(run, span)} />
      </div>
    )
  }
  return (
    <section className="compare-side" aria-label={label}>
      <h3 className="row">
        {label} <EndingBadge recording={recording} />{' '}
        <span className="muted small">{recording.start?.role}</span>
      </h3>
      <div className="card">
        <ReplayContext value={replay}>
          <Timeline label={t.pathOf(label)} />
        </ReplayContext>
      </div>
      {stage('answer')}
      <div>
        <h4 className="eyebrow">{t.deeds}</h4>
        <ol className="entries">
          {from > 0 && <li className="muted small">{t.elided(from)}</li>}
          {listed.map((span) => (
            <li key={span.start.seq}>
              <button type="button" aria-current={span === deeds[first]} onClick={() => inspect(run, span)}>
                <StatusIcon span={span} />
                <span className="grow prose">
                  <strong>{span.start.layer ?? span.start.target}</strong> {explain(span, language)}
                </span>
                {span === deeds[first] && <Badge tone="warning">{t.first}</Badge>}
              </button>
            </li>
          ))}
          {rest > 0 && <li className="muted small">{t.elided(rest)}</li>}
        </ol>
      </div>
      {stage('saw')}
    </section>
  )
}

/** A stored or imported run is masked, so the other is masked too: a value would differ from its own mask. */
function comparable(runs: Run[]): Run[] {
  if (!runs.some(({ origin }) => origin)) return runs
  return runs.map((run) => (run.redacted ? { ...run, recording: toRecording(run.redacted) } : run))
}

/** The pinned run beside the one on the timeline. */
export default function CompareDialog() {
  const t = useWords(words)
  const pinned = useSession((state) => state.pinned)
  const shown = useSession((state) => state.shown)
  const sides = useMemo(
    () =>
      comparable([pinned, shown].filter((run) => !!run)).map((run) => ({
        run,
        deeds: deedsOf(run.recording),
      })),
    [pinned, shown],
  )
  const [left = [], right = []] = sides.map(({ deeds }) => deeds)
  const first = firstDifference(left, right)
  const nameAt = (deeds: Span[]) => (deeds[first] ? titleOf(deeds[first]) : t.nothing)
  return (
    <Dialog title={t.title} size="wide" onClose={close}>
      <p className="notice" data-tone={first < 0 ? 'success' : 'warning'}>
        <strong>{first < 0 ? t.same : t.differs(nameAt(left), nameAt(right))}</strong> {t.hint}
      </p>
      <div className="compare">
        {sides.map((side, index) => (
          <Side key={t.sides[index]} {...side} label={t.sides[index] as string} first={first} />
        ))}
      </div>
    </Dialog>
  )
}
