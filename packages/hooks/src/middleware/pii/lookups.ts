import { ignore, isThenable } from '../../core/async.js'
import { MiddlewareError } from '../../core/errors.js'
import type { Message } from '../../core/messages.js'
import type { RunInfo } from '../../core/middleware.js'
import { parseOptions } from '../../internal/options.js'
import { attachmentText } from './attachments.js'
import type { Finder } from './finder.js'
import { type Detect, knownValues, type PiiSettings } from './options.js'

/** The app's own message may quote the text, so it is only the cause. */
const failed = (option: string, cause: unknown) =>
  new MiddlewareError(`pii: "${option}" failed, so nothing was sent to the model.`, {
    code: 'pii_lookup_failed',
    httpStatus: 503,
    cause,
  })

function textsOf({ content }: Message): string[] {
  if (typeof content === 'string') return [content]
  return content.flatMap((part) =>
    part.type === 'text' ? part.text : part.type === 'file' ? (attachmentText(part) ?? []) : [],
  )
}

async function detectIn(text: string, detect: Detect, signal: AbortSignal): Promise<[string, string][]> {
  return (await detect(text, { signal })).map((finding) => {
    const isSpan = 'start' in finding && finding.start >= 0 && finding.start < finding.end
    const value = isSpan ? text.slice(finding.start, finding.end) : Object(finding).value
    if (typeof value !== 'string') throw new TypeError('Expected { kind, value } or { kind, start, end }.')
    return [finding.kind.toLowerCase(), value]
  })
}

/** Asks the app what only it can tell: a run's `known` values, and what its own detector finds. */
export class Lookups {
  readonly #finder: Finder
  readonly #detect: Detect | undefined
  readonly #asked = new Set<string>()
  /** Settles when all that was asked has been answered. After a failure it stays, rejected. */
  #pending: Promise<void> | undefined

  constructor({ known, detect }: PiiSettings, finder: Finder, run: RunInfo) {
    this.#finder = finder
    this.#detect = detect
    if (typeof known !== 'function') return
    const values = known(run)
    if (isThenable(values)) this.#await('known', Promise.resolve(values))
    else this.#teach('known', values)
  }

  /** Gives a promise if the finder does not yet know all that the app can tell of these messages. */
  settle(messages: readonly Message[], signalOf: () => AbortSignal): Promise<void> | undefined {
    const detect = this.#detect
    if (!detect) return this.#pending
    const texts = new Set(messages.flatMap((message) => (message.role === 'system' ? [] : textsOf(message))))
    const unasked = [...texts].filter((text) => text && !this.#asked.has(text))
    if (!unasked.length) return this.#pending
    for (const text of unasked) this.#asked.add(text)
    const findings = Promise.all(unasked.map((text) => detectIn(text, detect, signalOf())))
    return this.#await('detect', findings.then(byKind))
  }

  #await(option: string, values: Promise<unknown>): Promise<void> {
    const taught = values.then(
      (found) => this.#teach(option, found),
      (cause) => Promise.reject(failed(option, cause)),
    )
    const pending = Promise.all([this.#pending, taught]).then(() => {
      if (this.#pending === pending) this.#pending = undefined
    })
    // A run that is refused first never waits for it.
    pending.catch(ignore)
    this.#pending = pending
    return pending
  }

  #teach(option: string, values: unknown): void {
    if (values) this.#finder.teach(parseOptions(`pii ${option}()`, knownValues, values))
  }
}

function byKind(findings: [string, string][][]): Record<string, string[]> | undefined {
  const values = new Map<string, string[]>()
  for (const [kind, value] of findings.flat()) {
    if (!values.has(kind)) values.set(kind, [])
    values.get(kind)?.push(value)
  }
  return values.size ? Object.fromEntries(values) : undefined
}
