import { Button, useWords } from '@stockpilot/devtools/ui'
import type { StackJson } from '@stockpilot/hooks/stack'
import { type FillOutcome, lacksReply } from '@stockpilot/review'
import { useQuery } from '@tanstack/react-query'
import { lazy, Suspense, useEffect, useRef, useState } from 'react'
import { useConnection } from '../../shared/endpoint/connection'
import { Dialog } from '../../shared/ui/dialog'
import { suiteQuery } from '../library/library'
import { fillSuite } from '../run/fill'
import { useAction } from './use-action'
import { words } from './words'

const ModelDialog = lazy(() => import('../../shared/endpoint/model-dialog'))

interface FillDialogProps {
  suiteId: string
  stack: StackJson
  onClose(): void
}

/** Asks the real model for the replies that cases lack, once the user has seen how many will be sent, and where. */
export function FillDialog({ suiteId, stack, onClose }: FillDialogProps) {
  const t = useWords(words)
  const connection = useConnection()
  const cases = useQuery(suiteQuery(suiteId)).data?.cases.filter(lacksReply) ?? []
  const [isChoosing, setChoosing] = useState(false)
  const [progress, setProgress] = useState({ done: 0, total: 0 })
  const [outcome, setOutcome] = useState<FillOutcome & { reason?: string }>()
  const { act, busy, failure } = useAction()
  const controller = useRef<AbortController>(undefined)
  const cancel = () => controller.current?.abort()
  useEffect(() => () => controller.current?.abort(), [])

  async function fill() {
    controller.current = new AbortController()
    const { signal } = controller.current
    const onProgress = (done: number) => setProgress({ done, total: cases.length })
    setOutcome(undefined)
    onProgress(0)
    const { modelFor, explainFailure } = await import('../../shared/endpoint/real-model')
    const result = await fillSuite({ suiteId, cases, model: modelFor(connection), stack, signal, onProgress })
    setOutcome({
      ...result,
      reason: result.failed ? explainFailure(result.error, connection).message : undefined,
    })
  }

  if (isChoosing) {
    return (
      <Suspense>
        <ModelDialog onClose={() => setChoosing(false)} />
      </Suspense>
    )
  }
  const canSend = connection.active && cases.length > 0
  const footer = busy ? (
    <Button key="cancel" onClick={(event) => event.detail < 2 && cancel()}>
      {t.cancel}
    </Button>
  ) : cases.length ? (
    <>
      <Button variant={canSend ? undefined : 'primary'} onClick={() => setChoosing(true)}>
        {t.chooseModel}
      </Button>
      {canSend && (
        <Button variant="primary" onClick={() => act(fill)}>
          {t.send(cases.length)}
        </Button>
      )}
    </>
  ) : (
    <Button onClick={onClose}>{t.done}</Button>
  )
  return (
    <Dialog title={t.fillTitle} onClose={onClose} footer={footer}>
      {outcome && (
        <p className="notice" data-tone={outcome.failed ? 'warning' : 'success'} role="status">
          {t.filled(outcome)} {outcome.reason}
        </p>
      )}
      {busy && (
        <div className="review-filling row">
          <progress aria-label={t.fillTitle} value={progress.done} max={progress.total || 1} />
          <span className="muted small">{t.asked(progress.done, progress.total)}</span>
        </div>
      )}
      {!busy && cases.length > 0 && (
        <p>
          {t.lacking(cases.length)}{' '}
          {canSend ? t.willSend(connection.modelId, new URL(connection.baseURL).host) : t.noEndpoint}
        </p>
      )}
      {canSend && <p className="muted small">{t.fillMeans}</p>}
      {failure}
    </Dialog>
  )
}
