import { Segmented, useWords } from '@stockpilot/devtools/ui'
import { TraceViewer } from '@stockpilot/devtools/viewer'
import { toTrace } from '@stockpilot/hooks'
import { recordCase } from '@stockpilot/review'
import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { Dialog } from '../../shared/ui/dialog'
import { Marked } from '../matrix/marked'
import { ResultView } from '../matrix/result-view'
import type { Stacks } from '../run/use-stacks'
import type { MatrixRow, Side } from '../view/rows'
import { words as tabWords } from '../words'
import { words } from './words'

interface TimelineDialogProps {
  row: MatrixRow
  side: Side
  stacks: Stacks
  onClose(): void
}

/** One cell in full, and its case run again with every hook on the timeline. */
export function TimelineDialog({ row, side: first, stacks, onClose }: TimelineDialogProps) {
  const t = { ...useWords(tabWords), ...useWords(words) }
  const [side, setSide] = useState(first)
  const { data: trace, error } = useQuery({
    queryKey: ['review', 'trace', row.item, stacks[side]],
    // The trace never leaves this dialog, so it shows the case as typed.
    queryFn: async () =>
      toTrace(await recordCase(row.item, stacks[side]), { content: true, redact: (text) => text }),
    enabled: !row[side].isRecorded,
    staleTime: Infinity,
    gcTime: 0,
  })
  return (
    <Dialog title={t.caseTitle(row.label)} size="wide" onClose={onClose}>
      <div className="row wrap">
        <p className="review-question grow">
          <Marked text={row[side].question} />
        </p>
        <Segmented<Side>
          label={t.whichStack}
          options={{ baseline: t.baseline, candidate: t.candidate }}
          value={side}
          onChange={setSide}
        />
      </div>
      <ResultView item={row.item} result={row[side]} change={side === 'candidate' ? row.change : undefined} />
      {error && <p role="alert">{t.runFailed(error.message)}</p>}
      {trace && <TraceViewer key={trace.runId} trace={trace} />}
    </Dialog>
  )
}
