import { Button, IconButton, useWords } from '@stockpilot/devtools/ui'
import { lacksReply } from '@stockpilot/review'
import { useQuery } from '@tanstack/react-query'
import { Download, Ellipsis, MessageSquareMore, Plus, SlidersHorizontal, Upload } from 'lucide-react'
import { openSuite } from './library/choices'
import type { KeptSuite } from './library/kept-suite'
import { namesQuery } from './library/library'
import { openDialog } from './view/opened'
import { words } from './words'

interface ToolbarProps {
  suiteId: string
  suite: KeptSuite | undefined
  /** On a narrow screen the rules fold away behind a button. */
  rulesShown: boolean
  showRules(shown: boolean): void
}

export function Toolbar({ suiteId, suite, rulesShown, showRules }: ToolbarProps) {
  const t = useWords(words)
  const { data: names = {} } = useQuery(namesQuery)
  const lacking = suite?.cases.filter(lacksReply).length ?? 0
  return (
    <div className="review-toolbar row wrap">
      <div className="review-suite row">
        <select
          className="input grow"
          aria-label={t.suite}
          value={suiteId}
          onChange={(event) => openSuite(event.target.value)}
        >
          {!(suiteId in names) && <option value={suiteId}>…</option>}
          {Object.entries(names).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <IconButton icon={Ellipsis} label={t.manageSuite} onClick={() => openDialog({ dialog: 'suite' })} />
      </div>
      <Button icon={Upload} onClick={() => openDialog({ dialog: 'import' })}>
        {t.import}
      </Button>
      <Button icon={Plus} disabled={!suite} onClick={() => openDialog({ dialog: 'case' })}>
        {t.addCase}
      </Button>
      <Button
        className="review-rules-toggle"
        icon={SlidersHorizontal}
        aria-expanded={rulesShown}
        onClick={() => showRules(!rulesShown)}
      >
        {t.rules}
      </Button>
      <div className="review-mock row">
        {lacking > 0 && (
          <>
            <p className="muted small">{t.mockAnswers(lacking)}</p>
            <Button icon={MessageSquareMore} onClick={() => openDialog({ dialog: 'fill' })}>
              {t.fill}
            </Button>
          </>
        )}
      </div>
      <Button
        variant="primary"
        icon={Download}
        disabled={!suite}
        onClick={() => openDialog({ dialog: 'export' })}
      >
        {t.export}
      </Button>
    </div>
  )
}
