import type { Context, Middleware } from '../../core/middleware.js'
import type { ModelRequest } from '../../core/model.js'
import { createDetector, withLexicon } from '../../detect/detector.js'
import { createFilter } from '../../detect/filter.js'
import { findSpans } from '../../detect/scanner.js'
import { parseOptions } from '../../internal/options.js'
import { Conversation, mapList, withField } from './conversation.js'
import { mapData } from './data.js'
import { knownValues, type PiiOptions, piiOptions } from './options.js'
import { shareDetector } from './privacy.js'
import { refuse, report } from './report.js'
import { Vault } from './vault.js'

function hideRequest(request: ModelRequest, ctx: Context<Conversation>): ModelRequest {
  const hidden: string[] = []
  const messages = ctx.state.hide(request.messages, hidden)
  report(ctx, 'hidden', hidden)
  return withField(request, 'messages', messages)
}

/** Renders spans for the reader. `done` notes what it did. */
function display(ctx: Context<Conversation>) {
  const restored: string[] = []
  const masked: string[] = []
  return {
    render: ctx.state.vault.show(restored, masked),
    done<T>(result: T): T {
      report(ctx, 'restored', restored)
      report(ctx, 'masked', masked)
      return result
    },
  }
}

/**
 * Keeps personal data from the model: it sees `[PHONE_1]`, and the user reads their own number again.
 * Names and addresses have no pattern; pass those that you know in `known`.
 *
 * @example
 * pii({ revealTo: ['sendAlert'], known: (run) => ({ name: run.metadata.name as string }) })
 */
export function pii(options?: PiiOptions): Middleware {
  const settings = parseOptions('pii', piiOptions, options)
  const { revealTo, known } = settings
  const base = createDetector(settings)
  const rules = [
    ...Object.entries(settings.actions).map(([kind, action]) => ({ kind, action })),
    ...settings.custom,
  ]
  const masked = new Set(rules.flatMap(({ kind, action }) => (action === 'placeholder' ? [] : kind)))
  const blocked = new Set(rules.flatMap(({ kind, action }) => (action === 'block' ? kind : [])))
  const plain = {}

  const layer: Middleware<Conversation> = {
    name: 'pii',
    appendOnly: true,
    state(run) {
      const values =
        typeof known === 'function' ? parseOptions('pii known()', knownValues, known(run)) : known
      const detector = withLexicon(base, values)
      shareDetector(run, detector)
      return new Conversation(new Vault(detector, masked), plain)
    },
    beforeAgent(ctx) {
      if (!blocked.size) return
      for (const { kind, number } of findSpans(ctx.state.vault.detector, ctx.question)) {
        if (number === undefined && blocked.has(kind)) refuse(ctx, 'question', kind)
      }
    },
    beforeModel: hideRequest,
    guardModelCall: hideRequest,
    filterText(ctx) {
      const { render, done } = display(ctx)
      const { push, flush } = createFilter(ctx.state.vault.detector, (span, value) =>
        span.number === undefined && blocked.has(span.kind)
          ? refuse(ctx, 'answer', span.kind)
          : render(span, value),
      )
      return { push, flush: (ending) => done(flush(ending)) }
    },
    afterModel(response, ctx) {
      if (!response.toolCalls.length) return
      const { vault, written } = ctx.state
      const restored: string[] = []
      const toolCalls = mapList(response.toolCalls, (call) => {
        const input = mapData(call.input, vault.reveal(restored))
        if (input !== call.input) written.set(input, call.input)
        return withField(call, 'input', input)
      })
      report(ctx, 'restored', restored)
      return withField(response, 'toolCalls', toolCalls)
    },
    guardToolCall(call, ctx) {
      const { state } = ctx
      const { vault } = state
      const kinds: string[] = []
      if (revealTo.includes(call.name)) {
        const revealed = state.mapCall(call, vault.reveal(kinds))
        report(ctx, 'revealed', kinds)
        return revealed
      }
      const hidden = state.mapCall(
        call,
        vault.read((reader) => state.mapCall(call, reader))(vault.hide(kinds)),
      )
      // The placeholders that the model wrote stay as they are. This counts them, for the note.
      if (state.written.has(call.input)) mapData(hidden.input, vault.reveal(kinds))
      report(ctx, 'hidden', kinds)
      return hidden
    },
    filterToolData(data, ctx) {
      const { render, done } = display(ctx)
      return done(mapData(data, ctx.state.vault.read((reader) => mapData(data, reader))(render)))
    },
  }
  return layer as Middleware
}
