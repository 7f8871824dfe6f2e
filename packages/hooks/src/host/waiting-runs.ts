import { ignore } from '../core/async.js'
import { afterOrOnExit } from './background-timer.js'
import type { HostRun } from './host-run.js'

/** Runs that wait for the host's tools at one time. Past it, the oldest ends early. */
const MAX_WAITING = 10_000

/** The runs whose tool calls are with the host. Each can be taken once. */
export class WaitingRuns {
  /** Oldest first. */
  readonly #waits = new Map<HostRun, { key: string; cancel(): void }>()
  /** Oldest first, for each key. */
  readonly #byKey = new Map<string, HostRun[]>()

  constructor(readonly idleMs: number) {}

  /** Keeps a run until its next step, or for `idleMs`. */
  add(key: string, hostRun: HostRun): void {
    const cancel = afterOrOnExit(() => this.#expire(hostRun), this.idleMs)
    this.#waits.set(hostRun, { key, cancel })
    this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), hostRun])
    hostRun.ended.then(() => this.#remove(hostRun))
    const [oldest = hostRun] = this.#waits.keys()
    if (this.#waits.size > MAX_WAITING) this.#expire(oldest)
  }

  /** Gives the newest run that waits under one of `keys` and `fits`. */
  take(keys: string[], fits: (hostRun: HostRun) => boolean): HostRun | undefined {
    const hostRun = keys.flatMap((key) => this.#byKey.get(key) ?? []).findLast(fits)
    if (hostRun) this.#remove(hostRun)
    return hostRun
  }

  #remove(hostRun: HostRun): void {
    const wait = this.#waits.get(hostRun)
    if (!wait) return
    wait.cancel()
    this.#waits.delete(hostRun)
    const others = this.#byKey.get(wait.key)?.filter((other) => other !== hostRun)
    if (others?.length) this.#byKey.set(wait.key, others)
    else this.#byKey.delete(wait.key)
  }

  #expire(hostRun: HostRun): void {
    this.#remove(hostRun)
    hostRun.succeed().catch(ignore)
  }
}
