import { MiddlewareError } from '../../core/errors.js'
import type { CallProgress, Context, RunOutcome } from '../../core/middleware.js'
import { redactedFacts, redactorFor, redactorReady } from '../pii/privacy.js'
import { actionsOf, endOfModelText, flagsOf, hiddenIn, isWithheld } from './guards.js'
import type { Settings } from './options.js'
import type { AuditRecord } from './record.js'
import { type SeenCall, toolCallsOf } from './tool-calls.js'

/** What the layer's hooks see of a run that its outcome does not tell. */
export interface Watched {
  startedAt: number
  /** Where this run's own messages begin. */
  firstMessage: number
  models: string[]
  lastCall?: CallProgress | undefined
  calls: SeenCall[]
}

const UNRECORDABLE = '[not recorded: it could not be redacted]'

/** One value that is too large, too deep or cyclic must not cost the run its whole record. */
function orUnrecordable<T>(make: () => T): T | string {
  try {
    return make()
  } catch {
    return UNRECORDABLE
  }
}

/** A copy that JSON can hold, and that the app's later changes do not reach. */
const toJson = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value ?? null, (_, item) => (typeof item === 'bigint' ? String(item) : item)))

function withoutUndefined<T extends object>(fields: T): T {
  const kept: Partial<T> = {}
  for (const name in fields) if (fields[name] !== undefined) kept[name] = fields[name]
  return kept as T
}

/** The record of a run that has ended or, with no `outcome`, of one that is about to run a tool. */
export async function writeRecord(
  ctx: Context<Watched>,
  settings: Settings,
  outcome?: RunOutcome,
): Promise<AuditRecord> {
  const { state, notes } = ctx
  const { status = 'running', text = '', appended, finishReason, usage, error } = outcome ?? {}
  // If the app's own look-up of personal data has failed, no text is safe to keep.
  const isReady = await redactorReady(ctx)
  const redactor = redactorFor(ctx)
  const safely = <T>(make: () => T) => (isReady ? orUnrecordable(make) : UNRECORDABLE)
  const redact = (text: string) => text && safely(() => redactor(text))
  const data = (value: unknown) => safely(() => redactor.data(toJson(value)))
  const identity = (id: string | undefined) => (id === undefined || settings.plainIds ? id : redact(`${id}`))

  const question = redact(ctx.question)
  const end = endOfModelText(text, notes)
  const added = redact(text.slice(end))
  const withheld = isWithheld(notes, error) ? state.lastCall?.text : undefined
  const tools = toolCallsOf(state.calls, ctx.messages.slice(state.firstMessage), notes).map((call) =>
    withoutUndefined({
      ...call,
      name: isReady ? redact(call.name) : call.name,
      input: data(call.input),
      approver: identity(call.approver),
    }),
  )
  const keys = settings.metadata.filter((key) => ctx.metadata[key] !== undefined)
  const metadata = keys.map((key) => {
    const redacted = data({ [key]: ctx.metadata[key] })
    return redacted === UNRECORDABLE ? { [key]: redacted } : redacted
  })
  const refusal = error instanceof MiddlewareError && {
    rule: (error as { rule?: string }).rule,
    userMessage: redact(error.userMessage),
  }
  const hasFailed = status === 'refused' || status === 'failed'

  return withoutUndefined({
    version: 1,
    runId: ctx.runId,
    parentRunId: ctx.parentRunId,
    time: new Date(state.startedAt).toISOString(),
    durationMs: Date.now() - state.startedAt,
    status,
    userId: identity(ctx.userId),
    role: ctx.role && redact(ctx.role),
    question,
    answer: redact(text.slice(0, end)) + added,
    added: added.length || undefined,
    appended: appended && redact(appended),
    withheld: withheld && withheld !== text ? redact(withheld) : undefined,
    flags: flagsOf(ctx.flags, notes),
    actions: actionsOf(notes),
    hidden: hiddenIn(notes, question),
    tools: tools.length ? tools : undefined,
    models: [...state.models],
    usage: usage?.inputTokens || usage?.outputTokens ? { ...usage } : undefined,
    finishReason: finishReason === 'stop' ? undefined : finishReason,
    metadata: keys.length ? Object.assign({}, ...metadata) : undefined,
    error: hasFailed ? withoutUndefined({ ...redactedFacts(error, redact), ...refusal }) : undefined,
  })
}
