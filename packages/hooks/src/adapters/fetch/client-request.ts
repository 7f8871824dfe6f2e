import { isPlainObject } from '../../core/edits.js'
import { cannotGuard, type Json } from './wire/json.js'

export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>

/** A call that a client made to `fetch`, whichever way it passed the arguments. */
export class ClientRequest {
  readonly url: URL
  readonly headers: Headers
  readonly signal: AbortSignal | undefined
  readonly method: string
  readonly hasBody: boolean
  readonly #request: Request | undefined

  constructor(
    readonly fetch: Fetch,
    readonly input: Parameters<Fetch>[0],
    readonly init: RequestInit | undefined,
  ) {
    const request = typeof input === 'object' && 'url' in input ? input : undefined
    this.#request = request
    // A page may call its own server by a relative address.
    this.url = new URL(request?.url ?? String(input), 'http://localhost')
    this.headers = new Headers(init?.headers ?? request?.headers)
    this.signal = init?.signal ?? request?.signal
    this.method = (init?.method ?? request?.method ?? 'GET').toUpperCase()
    // Firefox's requests have no `body` to look at.
    this.hasBody = !!init?.body || (!!request && request.body !== null && !/^(GET|HEAD)$/.test(this.method))
  }

  /** The account that the request is for. */
  get credentials(): string {
    return ['authorization', 'x-api-key', 'api-key'].map((name) => this.headers.get(name)).join()
  }

  async json(): Promise<Json> {
    const given = this.init?.body
    const text =
      typeof given === 'string' ? given : await (given ? new Response(given) : this.#request?.clone())?.text()
    try {
      const body = JSON.parse(text ?? '')
      if (isPlainObject(body)) return body
    } catch {
      // The parser's own message would quote the text.
    }
    throw cannotGuard('its body is not a JSON object.')
  }

  /** Sends it on with another body. */
  async send(body: Json, signal = this.signal): Promise<Response> {
    const { fetch, input, init, method } = this
    const headers = new Headers(this.headers)
    headers.delete('content-length')
    return fetch(input, { ...init, method, headers, body: JSON.stringify(body), signal })
  }

  /** Sends it on as it is. */
  pass(): Promise<Response> {
    const { fetch, input, init } = this
    return fetch(input, init)
  }
}
