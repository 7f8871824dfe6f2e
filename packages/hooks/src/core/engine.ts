import { isThenable } from './async.js'
import { HookContext } from './context.js'
import { documentOf, isDocument } from './documents.js'
import { hookError, optionError, refuseUnknown } from './errors.js'
import type { Listener } from './events.js'
import { languageOf } from './language.js'
import { Lifecycle } from './lifecycle.js'
import { type Input, questionOf, toMessages } from './messages.js'
import type { Middleware } from './middleware.js'
import { type Layer, type Plan, toLayers, toPlan } from './plan.js'
import type { PartHandler, RunOptions, RunPart, RunState } from './run-state.js'
import { refuseUncheckableSchema } from './schema.js'
import { Emitter } from './span.js'
import { Step } from './step.js'

const RUN_OPTIONS = [
  'userId',
  'parentRunId',
  'role',
  'signal',
  'language',
  'metadata',
  'middleware',
  'context',
  'output',
]

/** Six letters and digits. `crypto.randomUUID` is missing on plain http:// pages. `| 0` makes it a quick integer. */
const randomDigits = () => (((1 + Math.random()) * 2 ** 29) | 0).toString(32)

function checkOptions(options: RunOptions): void {
  const { userId, context = [], middleware = [], output } = options
  refuseUnknown('run', options, RUN_OPTIONS)
  if (!Array.isArray(middleware)) throw optionError('run', 'middleware must be an array.')
  if (Object(userId) === userId) throw optionError('run', 'userId must be a string.')
  if (!Array.isArray(context) || context.some((document) => typeof document !== 'string'))
    throw optionError('run', 'context must be an array of strings.')
  if (output === undefined) return
  if (Object(output) !== output) throw optionError('run', 'output must be a schema.')
  refuseUncheckableSchema('output', output)
}

/** A promise would pass for a yes, or for the state. */
function askAtOnce(middleware: Middleware, hook: 'when' | 'state', run: RunState): unknown {
  const answer = middleware[hook]?.(run)
  if (isThenable(answer)) throw hookError(middleware.name, `${hook} must not be async.`)
  return answer
}

function observerOf(run: RunState, layer: Layer): Listener {
  const step = new Step(run)
  step.layer = layer
  const ctx = new HookContext(step)
  return (event) => layer.middleware.onEvent?.(event, ctx)
}

/** What an agent and a pipeline share: a stack, its listeners, and a way to begin a run on it. */
export class Engine {
  readonly #stack: readonly Middleware[]
  readonly #plan: Plan
  /** Some layer has a `when`. */
  readonly #isConditional: boolean
  readonly #listeners = new Set<Listener>()

  constructor(stack: readonly Middleware[]) {
    this.#stack = stack
    this.#plan = toPlan(toLayers(stack))
    this.#isConditional = stack.some(({ when }) => when)
  }

  on(listener: Listener): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  begin(input: Input, options: RunOptions, onPart?: PartHandler<RunPart>): Lifecycle {
    checkOptions(options)
    const given = toMessages(input)
    const documents = given.filter(isDocument)
    const messages = documents.length ? given.filter((message) => !isDocument(message)) : given
    const question = questionOf(messages)
    const context = options.context?.slice() ?? []
    const run: RunState = {
      runId: `run_${randomDigits()}${randomDigits()}${randomDigits()}`,
      parentRunId: options.parentRunId,
      userId: options.userId,
      role: options.role,
      question,
      language: options.language ?? languageOf(question),
      metadata: options.metadata ?? {},
      context: documents.length ? context.concat(documents.map(documentOf)) : context,
      output: options.output,
      object: undefined,
      messages,
      answers: [],
      lastResponse: undefined,
      offeredTools: undefined,
      flags: [],
      notes: [],
      usage: { inputTokens: 0, outputTokens: 0 },
      shared: {},
      states: [],
      modelCallCount: 0,
      toolCallCount: 0,
      onPart,
      editChecks: undefined,
      plan: this.#plan,
      emitter: undefined,
    }
    run.plan = this.#planFor(run, options.middleware)
    for (const { index, middleware } of run.plan.state)
      run.states[index] = askAtOnce(middleware, 'state', run)
    if (this.#listeners.size || run.plan.onEvent.length) {
      const observers = run.plan.onEvent.map((layer) => observerOf(run, layer))
      run.emitter = new Emitter(run.runId, () => [...observers, ...this.#listeners])
    }
    return new Lifecycle(run)
  }

  /** The stack's own plan, unless the run adds layers or a `when` leaves one out. */
  #planFor(run: RunState, added: readonly Middleware[] | undefined): Plan {
    if (!added?.length && !this.#isConditional) return this.#plan
    const all = added?.length ? toLayers([...this.#stack, ...added]) : this.#plan.layers
    const layers = all.filter(({ middleware }) => !middleware.when || askAtOnce(middleware, 'when', run))
    return all === this.#plan.layers && layers.length === all.length ? this.#plan : toPlan(layers)
  }
}
