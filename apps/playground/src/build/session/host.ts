import type { ApprovalDecision } from '@stockpilot/hooks'
import { useConnection } from '../../shared/endpoint/connection'
import type { Host } from '../../shared/runner/client'
import { useSession } from './store'

/** Queues a call for the approval dialog, until it is decided or the run no longer waits for it. */
export const ask: Host['ask'] = (call, signal) =>
  new Promise((resolve) => {
    const decide = (decision: ApprovalDecision) => {
      useSession.setState(({ approval }) => ({
        approval: approval?.filter((entry) => entry.decide !== decide),
      }))
      resolve(decision)
    }
    signal.addEventListener('abort', () => decide(false))
    useSession.setState(({ approval = [] }) => ({ approval: [...approval, { call, decide }] }))
  })

export const callModel: Host['callModel'] = (request, signal, emit) =>
  import('../../shared/endpoint/real-model')
    .then(({ streamRealModel }) => streamRealModel(useConnection.getState(), request, signal, emit))
    .catch((error) => emit({ failure: { message: String(error) } }))
