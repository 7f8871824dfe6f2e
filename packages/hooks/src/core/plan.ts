import { hookError, optionError } from './errors.js'
import type { Middleware } from './middleware.js'
import { likelyMeant } from './spelling.js'

/** The hooks that run from the outermost layer to the innermost. */
const INWARD = [
  'state',
  'beforeAgent',
  'beforeModel',
  'wrapModelCall',
  'guardModelCall',
  'wrapToolCall',
  'guardToolCall',
  'confirmToolCall',
  'onEvent',
] as const
const OUTWARD = ['filterText', 'afterModel', 'filterToolData', 'onError', 'afterAgent'] as const

export type HookName = (typeof INWARD | typeof OUTWARD)[number]

export interface Layer {
  id: string
  /** The place in the whole stack, outermost first. */
  index: number
  middleware: Middleware
}

/** One hook of one layer. */
export interface Hook extends Layer {
  name: HookName
  /** The layer's function, to be called on its middleware. Its callers know what it takes and gives. */
  method(...values: unknown[]): never
}

/** For each name, the layers' hooks in the order in which they are called. */
export interface Plan extends Record<HookName, Hook[]> {
  /** All the layers, outermost first. */
  layers: readonly Layer[]
  /** What an answer passes on its way out: each layer's `filterText` and then its `afterModel`, innermost first. */
  textHooks: Hook[]
  /** Some layer may rewrite or refuse an answer, so none of it may leave before that layer returns. */
  holdsStream: boolean
  hasWitness: boolean
  /** Some layer may repeat a model call that failed. */
  retries: boolean
}

/** Whether a middleware keeps the answer from streaming, because it may rewrite or refuse it. */
export const holdsStream = ({ middleware }: Layer) =>
  !middleware.appendOnly && !!(middleware.wrapModelCall || middleware.afterModel)

const isWitness = ({ middleware }: Layer) => !!middleware.witness

const METHODS: readonly string[] = [...INWARD, ...OUTWARD, 'when']
const HOOK_LIKE = /^(before|after)(?!$)|^wrap[A-Z_]|^(guard|confirm|filter)_?(Model|Tool|Text)/

/** The names of an object's fields, and of its class's methods. */
export function keysOf(object: object): (string | symbol)[] {
  if (!object || object === Object.prototype) return []
  const own = Reflect.ownKeys(object).filter((key) => key !== 'constructor')
  return [...own, ...keysOf(Object.getPrototypeOf(object))]
}

/** A misspelt hook would never be called, and so switch its guard off. */
function refuseMisspeltHooks(middleware: Middleware): void {
  for (const key of keysOf(middleware)) {
    if (typeof key !== 'string' || METHODS.includes(key)) continue
    if (typeof middleware[key as HookName] !== 'function') continue
    const meant = likelyMeant(key, METHODS)
    const advice = meant ? ` Did you mean "${meant}"?` : ''
    if (meant || HOOK_LIKE.test(key)) throw hookError(middleware.name, `there is no hook "${key}".${advice}`)
  }
}

/** Checks a stack and gives each layer its id. It goes inside the `outer` layers, which come first in the result. */
export function toLayers(stack: readonly Middleware[], outer: readonly Layer[] = []): Layer[] {
  if (!Array.isArray(stack)) throw optionError('middleware', 'must be an array.')
  const layers = [...outer]
  for (const middleware of stack) {
    const index = layers.length
    if (typeof middleware !== 'object' || !middleware?.name)
      throw optionError('middleware', `entry ${index} must be an object with a name: pii(), not pii.`)
    refuseMisspeltHooks(middleware)
    const name = middleware.id ?? middleware.name
    let id = name
    for (let count = 2; layers.some((layer) => layer.id === id); count++) id = `${name}#${count}`
    layers.push({ id, index, middleware })
  }
  return layers
}

export function toPlan(layers: readonly Layer[]): Plan {
  const plan = {
    layers,
    holdsStream: layers.some(holdsStream),
    hasWitness: layers.some(isWitness),
    retries: layers.some(({ middleware }) => middleware.retries),
  } as Plan
  const hooksNamed = (name: HookName) =>
    layers
      .filter(({ middleware }) => middleware[name])
      .map(({ id, index, middleware }) => ({ id, index, middleware, name, method: middleware[name] }) as Hook)
  for (const name of INWARD) plan[name] = hooksNamed(name)
  for (const name of OUTWARD) plan[name] = hooksNamed(name).reverse()
  plan.confirmToolCall.sort((a, b) => Number(isWitness(a)) - Number(isWitness(b)))
  plan.textHooks = [...plan.filterText, ...plan.afterModel].sort((a, b) => b.index - a.index)
  // A copy, because V8 makes a slow dictionary of an object that gains this many computed keys.
  return { ...plan }
}
