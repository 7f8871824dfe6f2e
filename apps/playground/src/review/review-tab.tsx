import { useQuery } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { BaselineDialog } from './dialogs/baseline-dialog'
import { CaseDialog } from './dialogs/case-dialog'
import { ImportDialog } from './dialogs/import-dialog'
import type { Opened } from './dialogs/open'
import { SuiteDialog } from './dialogs/suite-dialog'
import { useChoices } from './library/choices'
import { suiteQuery } from './library/library'
import { RulesPanel } from './rules/rules-panel'
import { useStacks } from './run/use-stacks'
import { SuiteResults } from './suite-results'
import { Toolbar } from './toolbar'
import './dialogs/dialogs.css'
import './review.css'

export default function ReviewTab() {
  const suiteId = useChoices((choices) => choices.suiteId)
  const { data: suite, error } = useQuery(suiteQuery(suiteId))
  const stacks = useStacks()
  const [opened, open] = useState<Opened>()
  const [rulesShown, showRules] = useState(false)
  const [scroller, setScroller] = useState<HTMLElement | null>(null)
  const close = () => open(undefined)
  useEffect(() => {
    // A file that is dragged over the page is met by the dialog that takes it.
    const meet = ({ dataTransfer }: DragEvent) => {
      if (dataTransfer?.types.includes('Files')) open((opened) => opened ?? { dialog: 'import' })
    }
    addEventListener('dragenter', meet)
    return () => removeEventListener('dragenter', meet)
  }, [])
  return (
    <div className="review" data-rules-shown={rulesShown}>
      <Toolbar suiteId={suiteId} loaded={!!suite} open={open} rulesShown={rulesShown} showRules={showRules} />
      <RulesPanel stacks={stacks} open={open} />
      <div ref={setScroller} className="review-main">
        {error && (
          <p className="notice" data-tone="danger" role="alert">
            {error.message}
          </p>
        )}
        {suite && scroller && (
          <SuiteResults key={suiteId} {...{ scroller, suiteId, suite, stacks, opened, open }} />
        )}
      </div>
      {opened?.dialog === 'import' && <ImportDialog suiteId={suiteId} onClose={close} />}
      {opened?.dialog === 'suite' && (
        <SuiteDialog suiteId={suiteId} name={suite?.name ?? ''} onClose={close} />
      )}
      {opened?.dialog === 'case' && <CaseDialog suiteId={suiteId} item={opened.item} onClose={close} />}
      {opened?.dialog === 'baseline' && <BaselineDialog stacks={stacks} onClose={close} />}
    </div>
  )
}
