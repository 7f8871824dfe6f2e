import { Button, useWords } from '@stockpilot/devtools/ui'
import type { Finding } from '@stockpilot/hooks/stack'
import { TriangleAlert } from 'lucide-react'
import { placeLayer } from '../../shared/stack/arrange'
import { useStack } from '../../shared/stack/store'
import { words } from './words'

function fix({ layer, other }: Finding): void {
  const { layers } = useStack.getState()
  const moved = layers.find(({ id }) => id === layer)
  if (moved)
    placeLayer(
      moved,
      layers.findIndex(({ id }) => id === other),
    )
}

/** What `checkStack` finds wrong with the order, each with its fix. */
export function Findings({ findings }: { findings: readonly Finding[] }) {
  const t = useWords(words)
  return (
    <ul aria-label={t.findings} aria-live="polite">
      {findings.map((finding) => {
        const { code, layer, other, problem } = finding
        return (
          <li key={`${code}/${layer}`} className="board-notice" data-tone="warning">
            <TriangleAlert aria-hidden />
            <p>{t.problems[code]?.(layer, other) ?? (other ? problem : `${problem} ${finding.fix}`)}</p>
            {other && <Button onClick={() => fix(finding)}>{t.move(layer, other)}</Button>}
          </li>
        )
      })}
    </ul>
  )
}
