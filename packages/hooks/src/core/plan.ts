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

/** For each hook, the layers that have it, in the order in which they are called. */
export interface Plan extends Record<HookName, readonly Layer[]> {
  /** All the layers, outermost first. */
  layers: readonly Layer[]
  /** The layers that an answer's text passes on its way out, innermost first. */
  textLayers: readonly Layer[]
  /** Some layer may rewrite or refuse an answer, so none of it may leave before that layer returns. */
  holdsStream: boolean
  hasWitness: boolean
}

/** Whether a middleware keeps the answer from streaming, because it may rewrite or refuse it. */
export const holdsStream = ({ middleware }: Layer) =>
  !middleware.appendOnly && !!(middleware.wrapModelCall || middleware.afterModel)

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
    if (typeof Reflect.get(middleware, key) !== 'function') continue
    const meant = likelyMeant(key, METHODS)
    const advice = meant ? ` Did you mean "${meant}"?` : ''
    if (meant || HOOK_LIKE.test(key)) throw hookError(middleware.name, `there is no hook "${key}".${advice}`)
  }
}

/** Checks a stack and gives each layer its id. */
export function toLayers(stack: readonly Middleware[]): Layer[] {
  if (!Array.isArray(stack)) throw optionError('middleware', 'must be an array.')
  const counts = new Map<string, number>()
  return stack.map((middleware, index) => {
    if (typeof middleware !== 'object' || !middleware?.name) {
      throw optionError('middleware', `entry ${index} must be an object with a name: pii(), not pii.`)
    }
    refuseMisspeltHooks(middleware)
    const id = middleware.id ?? middleware.name
    const count = (counts.get(id) ?? 0) + 1
    counts.set(id, count)
    return { id: count > 1 ? `${id}#${count}` : id, index, middleware }
  })
}

export function toPlan(layers: readonly Layer[]): Plan {
  const outward = [...layers].reverse()
  const isWitness = ({ middleware }: Layer) => middleware.witness
  const confirming = layers.filter(({ middleware }) => middleware.confirmToolCall)
  const lists = (hooks: readonly HookName[], order: readonly Layer[]) =>
    hooks.map((hook) => [hook, order.filter(({ middleware }) => middleware[hook])])
  return {
    ...Object.fromEntries([...lists(INWARD, layers), ...lists(OUTWARD, outward)]),
    confirmToolCall: [...confirming.filter((layer) => !isWitness(layer)), ...confirming.filter(isWitness)],
    hasWitness: layers.some(isWitness),
    layers,
    textLayers: outward.filter(({ middleware }) => middleware.filterText || middleware.afterModel),
    holdsStream: layers.some(holdsStream),
  }
}
