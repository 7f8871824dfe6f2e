import { type Message, textOf } from '../../core/messages.js'
import type { RunOptions } from '../../core/run-state.js'
import { ignore } from '../../core/step.js'
import { type Handover, isResultOf, type StepRecord, tokensOf, withRecords } from './handover.js'
import type { HostRun } from './host-run.js'

/** Runs that wait for the host's tools at one time. Past it, the oldest ends early. */
const MAX_WAITING = 10_000

/** Steps in one run. Past it a new run begins, so that no client rides on one admission for ever. */
const MAX_STEPS = 100

interface Waiting {
  hostRun: HostRun
  owner: string
  handovers: Handover[]
  handed: Handover[]
  timer: ReturnType<typeof setTimeout>
}

/** Who asks what. A step goes on with a run only if this is the same. */
export function ownerOf({ userId, role }: RunOptions, messages: Message[]): string {
  const question = messages.findLast((message) => message.role === 'user')
  return JSON.stringify([userId, role, question && textOf(question)])
}

/**
 * The runs whose tool calls are with the host. The host has no run hooks, but it sends each call's metadata
 * back with the next step: a token there, unguessable and good once, finds the run again.
 */
export class WaitingRuns {
  readonly #waiting = new Map<string, Waiting>()

  constructor(readonly idleMs: number) {}

  /** Keeps a run until its next step or for `idleMs`, and gives its token. */
  add(hostRun: HostRun, owner: string, handovers: Handover[]): string {
    const token = `step-${crypto.getRandomValues(new Uint32Array(4)).join('-')}`
    const timer = setTimeout(() => this.#expire(token), this.idleMs)
    // A host that has stopped its loop must not keep a Node process alive.
    ;(timer as { unref?(): void }).unref?.()
    const handed = handovers.filter((handover) => handover.admitted)
    this.#waiting.set(token, { hostRun, owner, handovers, handed, timer })
    hostRun.ended.then(() => this.#remove(token))
    if (this.#waiting.size > MAX_WAITING) this.#expire(this.#waiting.keys().next().value as string)
    return token
  }

  /** Finds the run that a step goes on with. `resume` gives it the host's results, and gives the prompt to send. */
  take(owner: string, messages: Message[]) {
    const asked = messages.findLastIndex((message) => tokensOf(message).length)
    const token = tokensOf(messages[asked]).find((token) => this.#waiting.get(token)?.owner === owner)
    if (!token) return
    const { hostRun, handovers, handed } = this.#waiting.get(token) as Waiting
    const later = messages.slice(asked + 1)
    const results = handed.flatMap(({ call }) => later.find((message) => isResultOf(message, call.id)) ?? [])
    if (results.length < handed.length || hostRun.records.size >= MAX_STEPS) return void this.#expire(token)
    this.#remove(token)
    const resume = async () => {
      for (const [index, result] of results.entries()) handed[index]?.report(result)
      const record: StepRecord = new Map()
      for (const handover of handovers) {
        const { call } = handover
        record.set(call.id, { call, result: await handover.result, handed: handed.includes(handover) })
      }
      return withRecords(messages, hostRun.records.set(token, record))
    }
    return { hostRun, resume }
  }

  #remove(token: string): void {
    clearTimeout(this.#waiting.get(token)?.timer)
    this.#waiting.delete(token)
  }

  #expire(token: string): void {
    this.#waiting.get(token)?.hostRun.succeed().catch(ignore)
    this.#remove(token)
  }
}
