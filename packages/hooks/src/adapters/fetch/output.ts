import { ignore } from '../../core/async.js'
import type { Json } from './wire/json.js'

/** How much a stream holds for a slow reader before the model is made to wait, in characters. */
const MAX_UNREAD = 65_536

/** A provider's headers, without those that describe the bytes of a body that we write anew. */
export function forwardable(given: Headers | undefined): Headers {
  const headers = new Headers(given)
  for (const name of ['content-length', 'content-encoding', 'transfer-encoding', 'etag']) headers.delete(name)
  return headers
}

/** Server-sent events for one reader. Events that it has not yet asked for go out together. */
export class EventOutput {
  readonly body: ReadableStream<Uint8Array>
  readonly #encoder = new TextEncoder()
  #controller!: ReadableStreamDefaultController<Uint8Array>
  #unread = ''
  #isWanted = false
  #isClosed = false
  #caughtUp: Promise<void> | undefined
  #resume = ignore

  constructor(onCancel: (reason: unknown) => void) {
    const source: UnderlyingDefaultSource<Uint8Array> = {
      start: (controller) => {
        this.#controller = controller
      },
      pull: () => {
        this.#isWanted = true
        this.#flush()
      },
      cancel: (reason) => {
        this.#isClosed = true
        onCancel(reason)
      },
    }
    this.body = new ReadableStream(source, { highWaterMark: 0 })
  }

  /** An event is named after its `type`. A promise means that the reader is behind. */
  send(data: Json | string): Promise<void> | undefined {
    const name = typeof data === 'object' && data.type ? `event: ${data.type}\n` : ''
    this.#unread += `${name}data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`
    if (this.#isWanted) this.#flush()
    if (this.#unread.length < MAX_UNREAD) return
    this.#caughtUp ??= new Promise((resolve) => {
      this.#resume = resolve
    })
    return this.#caughtUp
  }

  close(): void {
    this.#flush()
    if (!this.#isClosed) this.#controller.close()
    this.#isClosed = true
  }

  /** Fails the stream, as `fetch` does when its signal aborts. */
  abort(reason: unknown): void {
    this.#isClosed = true
    this.#controller.error(reason)
  }

  #flush(): void {
    if (!this.#unread || this.#isClosed) return
    const bytes = this.#encoder.encode(this.#unread)
    this.#unread = ''
    this.#isWanted = false
    this.#caughtUp = undefined
    this.#resume()
    this.#controller.enqueue(bytes)
  }
}
