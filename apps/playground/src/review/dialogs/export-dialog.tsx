import { useLanguage } from '@stockpilot/devtools/ui'
import { type Review, suiteToJson } from '@stockpilot/review'
import { Download } from 'lucide-react'
import { maskLayers } from '../../shared/stack/privacy'
import { type StackLayer, toStackJson, withIds } from '../../shared/stack/store'
import { Dialog } from '../../shared/ui/dialog'
import { download } from '../../shared/ui/download'
import { type KeptSuite, toSuite } from '../library/library'
import type { MatrixRow } from '../matrix/rows'
import { inWorker } from '../run/in-worker'
import type { Stacks } from '../run/use-stacks'
import { words as tabWords } from '../words'
import { useAction } from './use-action'
import { words } from './words'

const TYPES = {
  html: 'text/html',
  csv: 'text/csv',
  json: 'application/json',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
}

const stackFile = (layers: StackLayer[]) => `${JSON.stringify(toStackJson(layers), null, 2)}\n`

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
  const layers = withIds(stacks.candidate.layers)
  const typedStack = stackFile(layers)
  const safeStack = stackFile(maskLayers(layers))
  const review = (): Review => ({
    suite: toSuite(suite),
    columns: (['baseline', 'candidate'] as const).map((side) => ({
      name: tabWords[language][side],
      stack: stacks[side],
      results: rows?.map((row) => row[side]) ?? [],
    })),
  })
  const choice = (
    kind: keyof typeof t.exports,
    [name, extension]: [string, keyof typeof TYPES],
    make: () => BlobPart | Promise<BlobPart>,
    available = true,
  ) => (
    <button
      type="button"
      className="review-choice"
      disabled={!available}
      onClick={() => act(async () => download(`${name}.${extension}`, await make(), TYPES[extension]))}
    >
      <span className="grow">
        <strong>{t.exports[kind][0]}</strong> <span className="muted small">{t.exports[kind][1]}</span>
      </span>
      <Download aria-hidden />
    </button>
  )
  return (
    <Dialog title={t.exportTitle} onClose={onClose}>
      <h3 className="eyebrow">{rows ? t.exportResults : t.notFinished}</h3>
      {choice(
        'html',
        ['review-report', 'html'],
        () => inWorker((jobs) => jobs.html(review(), language)),
        !!rows,
      )}
      {choice(
        'csv',
        ['review-results', 'csv'],
        () => inWorker((jobs) => jobs.csv(review(), language)),
        !!rows,
      )}
      <h3 className="eyebrow">{t.exportSuite}</h3>
      {choice('suite', [`${suite.name}.suite`, 'json'], () => suiteToJson(toSuite(suite)))}
      {choice('workbook', [suite.name, 'xlsx'], () =>
        inWorker((jobs) => jobs.workbook(toSuite(suite), language)),
      )}
      <h3 className="eyebrow">{t.exportRules}</h3>
      {choice('stack', ['candidate.stack', 'json'], () => safeStack, stacks.settled)}
      {safeStack !== typedStack &&
        choice('typedStack', ['candidate.stack', 'json'], () => typedStack, stacks.settled)}
      {failure}
      <p className="muted small" role="status">
        {busy && t.preparing}
      </p>
    </Dialog>
  )
}
