import { Badge, Button, IconButton, useWords } from '@stockpilot/devtools/ui'
import { useQuery } from '@tanstack/react-query'
import { Download, Ellipsis, FlaskConical, Plus, SlidersHorizontal, Upload } from 'lucide-react'
import type { Open } from './dialogs/open'
import { openSuite } from './library/choices'
import { namesQuery } from './library/library'
import { words } from './words'

interface ToolbarProps {
  suiteId: string
  loaded: boolean
  open: Open
  /** On a narrow screen the rules fold away behind a button. */
  rulesShown: boolean
  showRules(shown: boolean): void
}

export function Toolbar({ suiteId, loaded, open, rulesShown, showRules }: ToolbarProps) {
  const t = useWords(words)
  const { data: names = {} } = useQuery(namesQuery)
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
        <IconButton icon={Ellipsis} label={t.manageSuite} onClick={() => open({ dialog: 'suite' })} />
      </div>
      <Button icon={Upload} onClick={() => open({ dialog: 'import' })}>
        {t.import}
      </Button>
      <Button icon={Plus} disabled={!loaded} onClick={() => open({ dialog: 'case' })}>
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
      <p className="review-mock row muted small">
        <Badge icon={FlaskConical}>{t.mock}</Badge>
        {t.mockMeans}
      </p>
      <Button variant="primary" icon={Download} disabled={!loaded} onClick={() => open({ dialog: 'export' })}>
        {t.export}
      </Button>
    </div>
  )
}
