// A server behind a browser's `pii`. The browser's placeholders mean nothing here, and only the browser may resolve them.
import type { Message } from '../../core/messages.js'
import type { Context, Middleware } from '../../core/middleware.js'
import { createDetector } from '../../detect/detector.js'
import { piiKinds } from '../../detect/kinds.js'
import { NAME_PARTS, PLACEHOLDER, placeholderFor } from '../../detect/placeholder.js'
import { findSpans } from '../../detect/scanner.js'
import { mapData } from './data.js'
import { type Item, withhold } from './report.js'
import { isExact } from './values.js'

const BROWSER_TOOLS = Symbol.for('stockpilot.pii.browserTools')

const allKinds = (own: readonly string[] = []): string[] => [...piiKinds, ...NAME_PARTS, ...own]

/** The kind of a numbered placeholder. */
const kindOf = (placeholder: string) => /^\[(\w+)_\d+]$/.exec(placeholder)?.[1]?.toLowerCase() ?? ''

export const isBrowserTool = ({ shared }: Context, name: string) =>
  !!(shared[BROWSER_TOOLS] as readonly string[] | undefined)?.includes(name)

/** Data with `[PHONE]` for each `[PHONE_2]`, which the browser would take for one of its own. */
export function withoutNumbers<T>(data: T, ownKinds?: readonly string[]): T {
  const kinds = allKinds(ownKinds)
  const unnumber = (found: string) => (kinds.includes(kindOf(found)) ? placeholderFor(kindOf(found)) : found)
  return mapData(data, (text) => text.replace(PLACEHOLDER, unnumber)) as T
}

export interface Browser {
  /** The browser's own kinds, besides the built-in ones. */
  kinds?: readonly string[] | undefined
  /** The tools that the browser runs. */
  browserTools: readonly string[]
}

/** The layer that keeps the server's tools from running on a browser's placeholders, if the browser sent any. */
export function behindBrowser(messages: readonly Message[], browser: Browser): Middleware[] {
  const kinds = allKinds(browser.kinds)
  const sent = new Set<string>()
  mapData(messages, (text) => {
    for (const found of text.match(PLACEHOLDER) ?? []) if (kinds.includes(kindOf(found))) sent.add(found)
    return text
  })
  if (!sent.size) return []
  const layer: Middleware = {
    name: 'browserPlaceholders',
    state({ shared }) {
      shared[BROWSER_TOOLS] = browser.browserTools
    },
    guardToolCall({ name, input }, ctx) {
      if (isBrowserTool(ctx, name)) return
      const detector = createDetector({ kinds })
      const held: Item[] = []
      mapData(input, (text) => {
        for (const span of findSpans(detector, text)) {
          const value = placeholderFor(span.kind, span.number)
          const isPlaceholder = sent.has(value) || isExact(span, text.slice(span.start, span.end))
          if (span.number && isPlaceholder) held.push({ kind: span.kind, value })
        }
        return text
      })
      return held.length ? withhold(ctx, held, 'no-value') : undefined
    },
  }
  return [layer]
}
