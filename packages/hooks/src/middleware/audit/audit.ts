import type { Context, Middleware } from '../../core/middleware.js'
import { parseOptions } from '../../internal/options.js'
import { plainName, refuseMisspeltTools } from '../../internal/tool-names.js'
import { errorFacts } from '../error-facts.js'
import { type AuditOptions, auditOptions } from './options.js'
import type { AuditRecord } from './record.js'
import { aboutToRun, outcomeOf, seeCall } from './tool-calls.js'
import { type Watched, writeRecord } from './write-record.js'

const NOT_RECORDED = 'This call could not be recorded for audit, so it did not run.'

/** The record is redacted, so the console may keep what the sink could not. */
function logLostRecord(error: unknown, record: AuditRecord): void {
  console.error(`audit: the sink failed with ${JSON.stringify(errorFacts(error))}: ${JSON.stringify(record)}`)
}

/**
 * Gives `sink` one compact, redacted record of each run, whatever its outcome: the question and the answer,
 * flags, tool calls and who approved them. It may stand anywhere in the stack.
 *
 * @example
 * audit({ sink: (record) => appendFile('audit.jsonl', `${JSON.stringify(record)}\n`), requireBefore: ['placeOrder'] })
 */
export function audit(options: AuditOptions): Middleware {
  const settings = parseOptions('audit', auditOptions, options)
  const { sink, onError = logLostRecord, requireBefore } = settings
  const required = new Set(requireBefore.map(plainName))

  /** Says whether the record was stored. */
  async function store(record: AuditRecord, ctx: Context): Promise<boolean> {
    const { status } = record
    try {
      await sink(record)
      ctx.note('Wrote the audit record.', { code: 'audit.written', status })
      return true
    } catch (error) {
      ctx.flag('audit_failed')
      ctx.note('The audit record could not be written.', { code: 'audit.failed', status })
      try {
        await onError(error, record)
      } catch {
        logLostRecord(error, record)
      }
      return false
    }
  }

  const layer: Middleware<Watched> = {
    name: 'audit',
    witness: true,
    appendOnly: true,
    state: () => ({ startedAt: Date.now(), firstMessage: Infinity, models: [], calls: [] }),
    beforeAgent(ctx) {
      ctx.state.firstMessage = ctx.messages.length
    },
    guardModelCall({ model }, ctx) {
      refuseMisspeltTools('audit', requireBefore, ctx.tools)
      if (!ctx.state.models.includes(model.id)) ctx.state.models.push(model.id)
      ctx.state.lastCall = ctx.progress
    },
    async wrapToolCall(call, next, ctx) {
      const seen = seeCall(call, ctx)
      ctx.state.calls.push(seen)
      const result = await next(call)
      seen.notesTo = ctx.notes.length
      if (seen.outcome === 'unfinished') seen.outcome = outcomeOf(result)
      return result
    },
    async confirmToolCall(call, ctx) {
      const { name, input } = call
      const seen = aboutToRun(ctx.state.calls, call) ?? seeCall(call, ctx)
      Object.assign(seen, { name, input, outcome: 'starting' })
      const mayRun = !required.has(plainName(name)) || (await store(await writeRecord(ctx, settings), ctx))
      seen.outcome = mayRun && !ctx.signal.aborted ? 'unfinished' : 'not-run'
      if (!mayRun) return { output: NOT_RECORDED, isError: true }
    },
    async afterAgent(outcome, ctx) {
      await store(await writeRecord(ctx, settings, outcome), ctx)
    },
  }
  return layer as Middleware
}
