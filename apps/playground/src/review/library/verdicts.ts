import { fingerprint, standingOf, type Verdict } from '@stockpilot/review'
import type { MatrixRow } from '../matrix/rows'
import { changeVerdict } from './library'

/** Approves or rejects the result on show. Making the same decision again takes it back. */
export function decide(suiteId: string, { item, candidate }: MatrixRow, decision: Verdict['decision']) {
  const repeated = standingOf(item, candidate) === decision
  return changeVerdict(suiteId, item.key, (verdict) => ({
    ...verdict,
    decision: repeated ? undefined : decision,
    result: fingerprint(item, candidate),
  }))
}

/** A comment does not renew a decision that has gone stale. */
export const comment = (suiteId: string, { item, candidate }: MatrixRow, text: string) =>
  changeVerdict(suiteId, item.key, (verdict) => ({
    ...verdict,
    comment: text.trim() ? text : undefined,
    result: verdict?.decision ? verdict.result : fingerprint(item, candidate),
  }))
