import { applyEdit } from '../../core/edits.js'
import { optionError } from '../../core/errors.js'
import type { ToolCall } from '../../core/messages.js'
import { type Decision, toDecision } from '../../middleware/approval/person.js'
import { APPROVAL_TOOL, isUnanswered } from '../../middleware/approval/server-request.js'
import { askStore, storeKey } from '../../stores/access.js'
import { memoryStore } from '../../stores/memory.js'
import type { Config } from './config.js'
import { type Pending, type Receipt, type Receipts, type Reply, type Result, UNKNOWN } from './receipts.js'

/** What a client sends back for a call: the call as it holds it, and a result. */
export interface Claim {
  call: ToolCall
  result: Result
}

/** Where a paused call stands, now that the browser has come back. */
export interface Review {
  receipt: Receipt
  /** Present if the call is to be resumed: all that the user has said about it. */
  replies?: readonly Reply[]
  flag?: string
}

/** How long after a request expires its outcome is remembered, for a browser that missed it. */
const MEMORY_MS = 24 * 3600 * 1000
const STORE_TIMEOUT_MS = 2000

const ended = (receipt: Receipt, content: string): Receipt => ({
  ...receipt,
  pending: undefined,
  result: { content, isError: true },
})

function readDecision({ request }: Pending, { call, result }: Claim): Decision | undefined {
  if (result.isError) return
  let answer: unknown
  try {
    answer = JSON.parse(result.content)
  } catch {
    return
  }
  // A client cannot name another approver than its user.
  const decided = { ...toDecision(answer), approver: undefined }
  if (decided.decision !== 'edit') return decided
  // The browser's `pii` has hidden the same values in both. Those that the edit left alone stay real.
  return { ...decided, input: applyEdit(request.input, Object(call.input).input, decided.input) }
}

/** Gives each user's record of which requests for approval have been answered, and what came of them. */
export function approvalLedger({ store: given, secret, approvalSeconds }: Config) {
  const store = given ?? memoryStore()
  const lifeMs = Math.ceil(approvalSeconds * 1000)
  const keepMs = lifeMs + MEMORY_MS

  return (userId: string | undefined, receipts: Receipts) => {
    const keyOf = (kind: string, { step, index, pending }: Receipt) =>
      storeKey('approval', kind, userId, step, index, pending?.round)

    /** Remembers what came of answering `asked`. */
    async function record(asked: Receipt, outcome: Receipt): Promise<void> {
      const entry = { value: await receipts.seal(outcome), ttlMs: keepMs, now: Date.now() }
      await askStore(STORE_TIMEOUT_MS, () => store.set(keyOf('outcome', asked), entry))
    }

    /** What a request has led to, through any later requests about the same call. */
    async function follow(receipt: Receipt): Promise<Receipt> {
      if (!receipt.pending) return receipt
      const sealed = await askStore(STORE_TIMEOUT_MS, () =>
        store.get(keyOf('outcome', receipt), { now: Date.now() }),
      )
      const outcome = await receipts.open(sealed)
      return outcome ? follow(outcome) : receipt
    }

    return {
      record,

      /** When a request that is made now will expire. */
      expiry(): number {
        if (secret && !given) {
          throw optionError(
            'createHandler',
            'with a secret, approval needs a store that all servers share, or a yes could run on each of them. Pass store: redisStore(client), or memoryStore() if there is one process.',
          )
        }
        return Date.now() + lifeMs
      },

      /** Whether this request is the one, among all servers', that may act on the user's answer. */
      async claim(asked: Receipt): Promise<boolean> {
        const once = { limit: 1, windowMs: keepMs, now: Date.now() }
        const { admitted } = await askStore(STORE_TIMEOUT_MS, () => store.hit(keyOf('claim', asked), once))
        if (admitted) await record(asked, ended(asked, UNKNOWN.content))
        return admitted
      },

      /** Judges what the client says of a paused call. Only at the conversation's end can it be resumed. */
      async review(asked: Receipt, claim: Claim, { isLast }: { isLast: boolean }): Promise<Review> {
        const receipt = await follow(asked)
        const { pending } = receipt
        if (!pending) return { receipt }
        const decision = receipt === asked ? readDecision(pending, claim) : undefined
        if (!isLast) {
          const mayHaveRun =
            decision && decision.decision !== 'reject' && Date.now() > pending.expiresAt + MEMORY_MS
          return {
            receipt: ended(
              receipt,
              mayHaveRun ? UNKNOWN.content : 'The user did not approve this call. It did not run.',
            ),
          }
        }
        if (Date.now() > pending.expiresAt) {
          const words = 'The request for approval had expired, so this answer to it ran nothing.'
          return { receipt: ended(receipt, words), flag: 'approval_expired' }
        }
        if (receipt !== asked || isUnanswered({ name: APPROVAL_TOOL, ...claim.result })) return { receipt }
        const replies = [...pending.replies, { shown: pending.request, decision }]
        return { receipt, replies, flag: decision ? undefined : 'approval_unavailable' }
      },
    }
  }
}

export type Ledger = ReturnType<ReturnType<typeof approvalLedger>>
