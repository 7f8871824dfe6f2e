import { useQuery } from '@tanstack/react-query'
import { namesQuery } from '../library/library'
import type { Stacks } from '../run/use-stacks'
import { closeDialog, useOpened } from '../view/opened'
import { BaselineDialog } from './baseline-dialog'
import { CaseDialog } from './case-dialog'
import { CommentDialog } from './comment-dialog'
import { FillDialog } from './fill-dialog'
import { ImportDialog } from './import-dialog'
import { SuiteDialog } from './suite-dialog'
import { TimelineDialog } from './timeline-dialog'
import './dialogs.css'

/** The dialog that is open. Export needs the results, so it is drawn beside them. */
export function OpenDialog({ stacks }: { stacks: Stacks }) {
  const { opened } = useOpened()
  const { data: names } = useQuery(namesQuery)
  if (!opened) return null
  const props = { suiteId: opened.suiteId, onClose: closeDialog }
  switch (opened.dialog) {
    case 'import':
      return <ImportDialog {...props} />
    case 'suite':
      return <SuiteDialog {...props} name={names?.[opened.suiteId] ?? ''} />
    case 'case':
      return <CaseDialog {...props} item={opened.item} />
    case 'comment':
      return <CommentDialog {...props} row={opened.row} />
    case 'fill':
      return <FillDialog {...props} stack={stacks.candidate} />
    case 'baseline':
      return <BaselineDialog stacks={stacks} onClose={closeDialog} />
    case 'timeline':
      return <TimelineDialog row={opened.row} side={opened.side} stacks={stacks} onClose={closeDialog} />
    case 'export':
      return null
  }
}
