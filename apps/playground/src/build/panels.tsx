import { IconButton, Tabs, useWords } from '@stockpilot/devtools/ui'
import { EventList, StreamView } from '@stockpilot/devtools/viewer'
import { ChevronsDown } from 'lucide-react'
import { lazy, Suspense, useDeferredValue, useId, useRef } from 'react'
import { type Panel, useSession } from './session/store'
import { words } from './words'

function Log() {
  const t = useWords(words)
  const lines = useSession(({ shown }) => shown?.logLines)
  return lines?.length ? <pre className="prose">{lines.join('\n')}</pre> : <p className="muted">{t.noLog}</p>
}

const PANELS = {
  events: EventList,
  stream: StreamView,
  log: Log,
  history: lazy(() => import('./history/history-list')),
}

/** Other views of the run, in the room that the timeline leaves. One that the user opens takes more. */
export function Panels() {
  const t = useWords(words)
  const id = useId()
  const opened = useSession((state) => state.panel)
  const panel = opened ?? 'events'
  // Deferred, a panel appears as soon as its script has come, with no blank in between.
  const shown = useDeferredValue(panel)
  const Content = PANELS[shown]
  const card = useRef<HTMLDivElement>(null)
  const open = (panel: Panel) => {
    useSession.setState({ panel })
    card.current?.scrollIntoView({ block: 'nearest' })
  }
  return (
    <div ref={card} className="panels card" data-opened={!!opened}>
      <div className="panels-head">
        <Tabs label={t.panels} panel={id} options={t.tabs} value={panel} onChange={open} />
        {opened && (
          <IconButton
            icon={ChevronsDown}
            label={t.shrink}
            onClick={() => useSession.setState({ panel: undefined })}
          />
        )}
      </div>
      <div
        id={id}
        role="tabpanel"
        aria-label={t.tabs[panel]}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        className="panel"
      >
        <Suspense>
          <Content />
        </Suspense>
      </div>
    </div>
  )
}
