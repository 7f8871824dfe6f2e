import { useQuery } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { OpenDialog } from './dialogs/open-dialog'
import { useChoices } from './library/choices'
import { suiteQuery } from './library/library'
import { RulesPanel } from './rules/rules-panel'
import { useStacks } from './run/use-stacks'
import { SuiteResults } from './suite-results'
import { Toolbar } from './toolbar'
import { closeDialog, openDialog, useOpened } from './view/opened'
import './review.css'

/** A file that is dragged over the page is met by the dialog that takes it. */
function meetFile({ dataTransfer }: DragEvent): void {
  if (dataTransfer?.types.includes('Files') && !useOpened.getState().opened) openDialog({ dialog: 'import' })
}

export default function ReviewTab() {
  const suiteId = useChoices((choices) => choices.suiteId)
  const { data: suite, error } = useQuery(suiteQuery(suiteId))
  const stacks = useStacks()
  const [rulesShown, showRules] = useState(false)
  const [scroller, setScroller] = useState<HTMLElement | null>(null)
  useEffect(() => {
    addEventListener('dragenter', meetFile)
    return () => {
      removeEventListener('dragenter', meetFile)
      closeDialog()
    }
  }, [])
  return (
    <div className="review" data-rules-shown={rulesShown}>
      <Toolbar suiteId={suiteId} suite={suite} rulesShown={rulesShown} showRules={showRules} />
      <RulesPanel stacks={stacks} />
      <div ref={setScroller} className="review-main">
        {error && (
          <p className="notice" data-tone="danger" role="alert">
            {error.message}
          </p>
        )}
        {suite && scroller && <SuiteResults key={suiteId} {...{ scroller, suiteId, suite, stacks }} />}
      </div>
      <OpenDialog stacks={stacks} />
    </div>
  )
}
