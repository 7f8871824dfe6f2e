import { useLanguage } from '@stockpilot/devtools/ui'
import { type Review, suiteToJson } from '@stockpilot/review'
import { Download } from 'lucide-react'
import { useMemo, useState } from 'react'
import { findPersonal, PersonalNotice } from '../../shared/stack/personal-settings'
import { Dialog } from '../../shared/ui/dialog'
import { download } from '../../shared/ui/download'
import { type KeptSuite, toSuite } from '../library/kept-suite'
import { inWorker } from '../run/in-worker'
import type { Stacks } from '../run/use-stacks'
import type { MatrixRow } from '../view/rows'
import { words as tabWords } from '../words'
import { useAction } from './use-action'
import { words } from './words'

const TYPES = {
  html: 'text/html',
  csv: 'text/csv',
  json: 'application/json',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
}

interface Export {
  name: string
  extension: keyof typeof TYPES
  isReady: boolean
  make(): BlobPart | Promise<BlobPart>
}

interface ExportDialogProps {
  suite: KeptSuite
  stacks: Stacks
  /** Absent while the results are not those of the current rules. */
  rows: MatrixRow[] | undefined
  onClose(): void
}

export function ExportDialog({ suite, stacks, rows, onClose }: ExportDialogProps) {
  const language = useLanguage()
  const t = words[language]
  const { act, busy, failure } = useAction()
  const { baseline, candidate, settled } = stacks
  const personal = useMemo(() => findPersonal(candidate.layers), [candidate])
  const [agreed, setAgreed] = useState(false)
  const review = (): Review => ({
    suite: toSuite(suite),
    columns: (['baseline', 'candidate'] as const).map((side) => ({
      name: tabWords[language][side],
      stack: stacks[side],
      results: rows?.map((row) => row[side]) ?? [],
    })),
  })
  const exports: Record<keyof typeof t.exports, Export> = {
    html: {
      name: 'review-report',
      extension: 'html',
      isReady: !!rows,
      make: () => inWorker((jobs) => jobs.html(review(), language)),
    },
    csv: {
      name: 'review-results',
      extension: 'csv',
      isReady: !!rows,
      make: () => inWorker((jobs) => jobs.csv(review(), language)),
    },
    suite: {
      name: `${suite.name}.suite`,
      extension: 'json',
      isReady: settled,
      make: () => suiteToJson({ ...toSuite(suite), stacks: { baseline, candidate } }),
    },
    workbook: {
      name: suite.name,
      extension: 'xlsx',
      isReady: true,
      make: () => inWorker((jobs) => jobs.workbook(toSuite(suite), language)),
    },
    stack: {
      name: 'candidate.stack',
      extension: 'json',
      isReady: settled && (agreed || !personal.length),
      make: () => `${JSON.stringify(candidate, null, 2)}\n`,
    },
  }
  const choice = (kind: keyof typeof exports) => {
    const { name, extension, isReady, make } = exports[kind]
    return (
      <button
        type="button"
        className="review-choice"
        disabled={!isReady}
        onClick={() => act(async () => download(`${name}.${extension}`, await make(), TYPES[extension]))}
      >
        <span className="grow">
          <strong>{t.exports[kind][0]}</strong> <span className="muted small">{t.exports[kind][1]}</span>
        </span>
        <Download aria-hidden />
      </button>
    )
  }
  return (
    <Dialog title={t.exportTitle} onClose={onClose}>
      <h3 className="eyebrow">{rows ? t.exportResults : t.notFinished}</h3>
      {choice('html')}
      {choice('csv')}
      <h3 className="eyebrow">{t.exportSuite}</h3>
      {choice('suite')}
      {choice('workbook')}
      <h3 className="eyebrow">{t.exportRules}</h3>
      <PersonalNotice found={personal} agreed={agreed} onAgree={setAgreed} />
      {choice('stack')}
      {failure}
      <p className="muted small" role="status">
        {busy && t.preparing}
      </p>
    </Dialog>
  )
}
