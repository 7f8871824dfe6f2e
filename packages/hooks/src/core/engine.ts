import { isThenable } from './async.js'
import { HookContext } from './context.js'
import { documentOf, isDocument } from './documents.js'
import { hookError, optionError, refuseUnknown } from './errors.js'
import type { Listener } from './events.js'
import { languageOf } from './language.js'
import { type Input, questionOf, toMessages } from './messages.js'
import type { Middleware } from './middleware.js'
import { type Hook, type Plan, toLayers, toPlan } from './plan.js'
import type { PartHandler, RunOptions, RunPart, RunState } from './run-state.js'
import { refuseUncheckableSchema } from './schema.js'
import { createEmitter } from './span.js'
import { Step } from './step.js'

const RUN_OPTIONS = [
  'parentRunId',
  'userId',
  'role',
  'language',
  'metadata',
  'context',
  'output',
  'signal',
  'middleware',
]

/** Six letters and digits. `crypto.randomUUID` is missing on plain http:// pages. `| 0` makes it a quick integer. */
const randomDigits = () => (((1 + Math.random()) * 2 ** 29) | 0).toString(32)

/** Checks a run's input and options, and makes its state. */
function toRun(input: Input, options: RunOptions, plan: Plan, onPart?: PartHandler<RunPart>): RunState {
  const { parentRunId, userId, role, language, metadata, context = [], output } = options
  refuseUnknown('run', options, RUN_OPTIONS)
  if (Object(userId) === userId) throw optionError('run', 'userId must be a string.')
  if (!Array.isArray(context) || context.some((document) => typeof document !== 'string'))
    throw optionError('run', 'context must be an array of strings.')
  if (output !== undefined && Object(output) !== output) throw optionError('run', 'output must be a schema.')
  refuseUncheckableSchema('output', output)

  const given = toMessages(input)
  const documents = given.filter(isDocument)
  const messages = documents.length ? given.filter((message) => !isDocument(message)) : given
  const question = questionOf(messages)
  return {
    runId: `run_${randomDigits()}${randomDigits()}${randomDigits()}`,
    parentRunId,
    userId,
    role,
    language: language ?? languageOf(question),
    metadata: metadata ?? {},
    context: [...context, ...documents.map(documentOf)],
    output,
    question,
    messages,
    answers: [],
    flags: [],
    notes: [],
    usage: { inputTokens: 0, outputTokens: 0 },
    shared: {},
    states: [],
    tools: [],
    modelCallCount: 0,
    toolCallCount: 0,
    onPart,
    plan,
  }
}

/** A promise would pass for a yes, or for the state. */
function askAtOnce(middleware: Middleware, hook: 'when' | 'state', run: RunState): unknown {
  const answer = middleware[hook]?.(run)
  if (isThenable(answer)) throw hookError(middleware.name, `${hook} must not be async.`)
  return answer
}

/** The stack's own plan, unless the run adds layers or a `when` leaves one out. */
function planFor(run: RunState, added: readonly Middleware[] | undefined): Plan {
  const { plan } = run
  const all = added === undefined ? plan.layers : toLayers(added, plan.layers)
  const layers = all.filter(({ middleware }) => !middleware.when || askAtOnce(middleware, 'when', run))
  return added?.length || layers.length < all.length ? toPlan(layers) : plan
}

function observerOf(run: RunState, hook: Hook): Listener {
  const ctx = new HookContext(Step.root(run, hook))
  return (event) => hook.middleware.onEvent?.(event, ctx)
}

/** What an agent and a pipeline share: a stack, its listeners, and a way to begin a run on it. */
export function createEngine(stack: readonly Middleware[]) {
  const plan = toPlan(toLayers(stack))
  const listeners = new Set<Listener>()
  return {
    on(listener: Listener): () => void {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },

    /** Gives the root of a run's steps, for `execute`. It stands for the caller: cancelling it stops the run. */
    begin(input: Input, options: RunOptions, onPart?: PartHandler<RunPart>): Step {
      const run = toRun(input, options, plan, onPart)
      run.plan = planFor(run, options.middleware)
      for (const { index, middleware } of run.plan.state)
        run.states[index] = askAtOnce(middleware, 'state', run)
      if (listeners.size || run.plan.onEvent.length) {
        run.emit = createEmitter(run.runId, () => [...observers, ...listeners])
        const observers = run.plan.onEvent.map((hook) => observerOf(run, hook))
      }
      return Step.root(run)
    },
  }
}
