import { same } from '../../core/json-schema.js'
import type { Context, Middleware } from '../../core/middleware.js'
import { askPerson } from '../../middleware/approval/ask.js'
import { type ApprovalRequest, type Decision, LATER, offerPerson } from '../../middleware/approval/person.js'
import type { Pending, Receipt, Reply } from './receipts.js'

/** The replies that came for one call, and how many of them this run has used. */
interface Script {
  id: string
  replies: readonly Reply[]
  used: number
}

const isRefusal = ({ decision }: Reply) => !decision || decision.decision === 'reject'

function decisionIn({ decision }: Reply): Decision {
  if (!decision) throw new Error('The browser could not ask.')
  return decision
}

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null))

/**
 * The browser's user, as the layers of one server run see them. A question that they have answered gets that
 * answer, if it is about the very same arguments. Any other pauses the call.
 */
export class RemotePerson {
  #scripts: Script[] = []
  readonly #unanswered: { request: ApprovalRequest; replies: readonly Reply[] }[] = []
  readonly #expiry: () => number

  /** `expiry` gives the time until which a request that is made now may be answered. */
  constructor(expiry: () => number) {
    this.#expiry = expiry
  }

  /** The layer that offers this person to the others, and sees that their replies count. */
  readonly layer: Middleware = {
    name: 'browser',
    state: (run) => offerPerson(run, this.#answer),
    // The layer that asked may no longer do so, as when `context` has changed. The user's no or edit still holds.
    confirmToolCall: async (call, ctx) =>
      this.#scriptFor(call.id) && (await askPerson(call, ctx, { layer: 'approval' })).verdict,
  }

  /** Takes the user's replies about a call that is about to be resumed. */
  expect(id: string, replies: readonly Reply[]): void {
    const refusal = replies.find(isRefusal)
    this.#scripts.push({ id, replies: refusal ? [refusal] : replies, used: 0 })
  }

  /** A yes is spent once its tool starts: a layer that tries the tool again must ask again. */
  forget(id: string): void {
    this.#scripts = this.#scripts.filter((script) => script.id !== id || script.used < script.replies.length)
  }

  /** What the user has to be asked before this call can go on, if anything. */
  pendingFor({ call, pending }: Receipt): Pending | undefined {
    const place = this.#unanswered.findIndex(({ request }) => request.id === call.id)
    const [asked] = place < 0 ? [] : this.#unanswered.splice(place, 1)
    if (!asked) return
    const { name: tool, input, problem } = asked.request
    const round = (pending?.round ?? 0) + 1
    return { request: { tool, input, problem }, replies: asked.replies, round, expiresAt: this.#expiry() }
  }

  #scriptFor(id: string): Script | undefined {
    return this.#scripts.find((script) => script.id === id && script.used < script.replies.length)
  }

  readonly #answer = (request: ApprovalRequest, ctx: Context) => {
    const script = this.#scriptFor(request.id)
    if (script) {
      const reply = script.replies[script.used++] as Reply
      const isAsShown = reply.shown.tool === request.name && same(reply.shown.input, asJson(request.input))
      if (isAsShown || isRefusal(reply)) return decisionIn(reply)
      ctx.flag('approval_outdated')
      script.replies = []
    }
    const replies = this.#scripts.find(({ id }) => id === request.id)?.replies ?? []
    // A layer that tries a failed call again must not turn a no into another question.
    if (replies[0] && isRefusal(replies[0])) return decisionIn(replies[0])
    // The next run will ask the earlier questions again, so their replies travel with this one.
    this.#unanswered.push({ request, replies })
    return LATER
  }
}
