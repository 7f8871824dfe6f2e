import { ignore } from '../core/async.js'
import { followSignal } from './run-stream.js'

/** One call of a provider's by an adapter's model. It lets go of the response however the call ends. */
export class Attempt {
  /** The response's stream, once there is one. */
  reader: ReadableStreamDefaultReader | undefined
  /** Set once the whole reply has come. */
  isWhole = false
  readonly #signal: AbortSignal
  readonly #onFailure: () => void
  readonly #unfollow: () => void

  /** `onFailure` is called at most once, and never after the next attempt has begun. */
  constructor(signal: AbortSignal, onFailure: () => void) {
    signal.throwIfAborted()
    this.#signal = signal
    this.#onFailure = onFailure
    // An abort does not wait for the model's generator, and by the time that ends the next attempt may be under way.
    this.#unfollow = followSignal(signal, () => this.#release({ isCurrent: true }))
  }

  end(): void {
    this.#unfollow()
    this.#release({ isCurrent: !this.#signal.aborted })
  }

  #release({ isCurrent }: { isCurrent: boolean }): void {
    if (this.isWhole) return
    this.reader?.cancel().catch(ignore)
    if (isCurrent) this.#onFailure()
  }
}
