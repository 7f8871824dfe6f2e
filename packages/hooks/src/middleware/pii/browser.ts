// A server behind a browser's `pii`. The browser's placeholders mean nothing here, and only the browser may resolve them.
import type { Message } from '../../core/messages.js'
import type { Context, Middleware } from '../../core/middleware.js'
import type { Span } from '../../detect/base/kind.js'
import { createDetector } from '../../detect/detector.js'
import { findSpans } from '../../detect/find.js'
import { piiKinds } from '../../detect/kinds.js'
import { NAME_PARTS, PLACEHOLDER, placeholderFor } from '../../detect/placeholder.js'
import { mapData } from './data.js'
import { HIDDEN_BY_BROWSER } from './hidden-request.js'
import { conversationsOf } from './layers.js'
import { type Tally, withhold } from './report.js'
import { kindOf } from './unnumber.js'
import { isExact } from './values.js'

const BROWSER_TOOLS = Symbol.for('stockpilot.pii.browserTools')

/** The kinds that a browser's placeholders may have, given its own. */
export const browserKinds = (own: readonly string[] = []): string[] => [...piiKinds, ...NAME_PARTS, ...own]

export const isBrowserTool = ({ shared }: Context, name: string) =>
  !!(shared[BROWSER_TOOLS] as readonly string[] | undefined)?.includes(name)

/** The kinds of which a run's `pii` has a value to show the reader. It masks every other value of such a kind. */
export function kindsToVouchFor(run: Pick<Context, 'shared'>): string[] {
  const entries = conversationsOf(run).flatMap(({ vault }) => [...vault.entries])
  return [...new Set(entries.filter(({ isOwn }) => isOwn).map(({ kind }) => kind))]
}

export interface Browser {
  /** The kinds that its placeholders may have. */
  kinds: readonly string[]
  /** The tools that the browser runs. */
  browserTools: readonly string[]
}

/** The placeholders and masks of some kinds in a list of messages. */
function placeholdersIn(messages: readonly Message[], kinds: readonly string[]): Set<string> {
  const found = JSON.stringify(messages).match(PLACEHOLDER) ?? []
  return new Set(found.filter((placeholder) => kinds.includes(kindOf(placeholder))))
}

/** The layer that keeps the server's tools from running on a browser's placeholders, if the browser sent any. */
export function behindBrowser(messages: readonly Message[], { kinds, browserTools }: Browser): Middleware[] {
  const sent = placeholdersIn(messages, kinds)
  if (!sent.size) return []
  const sentKinds = new Set([...sent].map(kindOf))
  const typed = placeholdersIn(
    messages.filter(({ role }) => role === 'user'),
    kinds,
  )

  function standsForValue(span: Span, written: string, ctx: Context): boolean {
    const placeholder = placeholderFor(span.kind, span.number)
    if (span.number) return sent.has(placeholder) || isExact(span, written)
    // A `pii` on the server has judged the masks already, and may have put them there.
    if (conversationsOf(ctx).length || typed.has(written)) return false
    return isExact(span, written) && sentKinds.has(span.kind)
  }

  const layer: Middleware = {
    name: 'browserPlaceholders',
    state({ shared }) {
      shared[BROWSER_TOOLS] = browserTools
    },
    guardModelCall: (request) => ({ ...request, [HIDDEN_BY_BROWSER]: true }),
    guardToolCall({ name, input }, ctx) {
      if (isBrowserTool(ctx, name)) return
      const detector = createDetector({ kinds })
      const held: Tally = new Map()
      mapData(input, (text) => {
        for (const span of findSpans(detector, text)) {
          const value = text.slice(span.start, span.end)
          if (span.number !== undefined && standsForValue(span, value, ctx)) held.set(value, span.kind)
        }
        return text
      })
      return held.size ? withhold(ctx, held, 'no-value') : undefined
    },
  }
  return [layer]
}
