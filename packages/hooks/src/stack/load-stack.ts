import * as v from 'valibot'
import { MiddlewareError, optionError } from '../core/errors.js'
import { extend, type Middleware, when } from '../core/middleware.js'
import type { Model } from '../core/model.js'
import { parseOptions } from '../internal/options.js'
import type { ApprovalOptions } from '../middleware/approval/index.js'
import type { Store } from '../stores/index.js'
import { type BuiltInName, factories, optionSchemas } from './built-ins.js'
import { documentError } from './document.js'
import { type LayerJson, parseStack } from './format.js'

type Options = Record<string, unknown>
// biome-ignore lint/suspicious/noExplicitAny: each factory checks its own options
type Factory = (options: any) => Middleware

/** What JSON cannot hold. */
export interface StackExtras {
  /** The app's own layers by the name that `use` gives: a middleware, or a factory that takes its options. */
  layers?: Record<string, Middleware | Factory>
  /** For `rateLimit`, `quota` and `cache`. */
  store?: Store
  /** The models that `fallback` names in its `models` option. */
  models?: Record<string, Model>
  /** For `approval` and `untrusted`. */
  ask?: ApprovalOptions['ask']
  /** More options by a layer's id or `use`, such as `{ trace: { onTrace } }`. They win over the JSON's. */
  options?: Record<string, Options>
}

/** The values are checked by the layers that take them. */
const unchecked = v.optional(v.unknown())
const extrasSchema = v.strictObject({
  layers: unchecked,
  store: unchecked,
  models: unchecked,
  ask: unchecked,
  options: unchecked,
} satisfies Record<keyof StackExtras, unknown>)

/** A misspelt extra would quietly leave a limit at its default, or in one server's memory. */
function checkExtras(extras: StackExtras, layers: LayerJson[]): void {
  parseOptions('loadStack', extrasSchema, extras)
  const known = [...Object.keys({ ...factories, ...extras.layers }), ...layers.map(({ id }) => id)]
  const stray = Object.keys(extras.options ?? {}).find((name) => !known.includes(name))
  if (stray) throw optionError('loadStack', `option "options.${stray}": No layer has this name or id.`)
}

const own = <T>(record: Record<string, T> | undefined, key = '') =>
  record && Object.hasOwn(record, key) ? record[key] : undefined

function namedModel(name: unknown, models: StackExtras['models'] = {}): unknown {
  if (typeof name !== 'string') return name
  const model = own(models, name)
  if (model) return model
  const known = Object.keys(models).join(', ') || 'none'
  throw new MiddlewareError(`no model is named "${name}". Pass it in extras.models (given: ${known}).`)
}

function makeCustom(custom: Middleware | Factory, options: Options): Middleware {
  const isFactory = typeof custom === 'function'
  if (!isFactory && Object.keys(options).length)
    throw new MiddlewareError('it has options, so extras.layers must give a function that takes them.')
  const made = isFactory ? custom(options) : custom
  if (!made?.name)
    throw new MiddlewareError('extras.layers must give a middleware with a name, not a promise.')
  return made
}

function make({ use, id, options: given }: LayerJson, extras: StackExtras): Middleware {
  const options = { ...given, ...own(extras.options, use), ...own(extras.options, id) }
  const custom = own(extras.layers, use)
  if (custom) return makeCustom(custom, options)
  const factory = own<Factory>(factories, use)
  if (!factory) {
    const known = Object.keys({ ...factories, ...extras.layers }).join(', ')
    throw new MiddlewareError(`there is no such layer. Use one of ${known}, or pass it in extras.layers.`)
  }
  const { entries } = optionSchemas[use as BuiltInName]
  for (const key of ['store', 'ask'] as const) if (key in entries) options[key] ??= extras[key]
  if (Array.isArray(options.models))
    options.models = options.models.map((name) => namedModel(name, extras.models))
  return factory(options)
}

function toMiddleware(layer: LayerJson, extras: StackExtras): Middleware {
  const { id, roles = [], exceptRoles = [] } = layer
  const made = make(layer, extras)
  const named = id ? extend(made, { id }) : made
  if (!roles.length && !exceptRoles.length) return named
  return when(
    ({ role = '' }) => (!roles.length || roles.includes(role)) && !exceptRoles.includes(role),
    named,
  )
}

/**
 * Makes the middleware of a stack, given as JSON text or parsed. An error names the layer and the option.
 *
 * @example
 * loadStack({ version: 1, layers: [{ use: 'rateLimit', options: { maxRequests: 10 } }] }, { store })
 */
export function loadStack(json: unknown, extras: StackExtras = {}): Middleware[] {
  const { layers } = parseStack(json)
  checkExtras(extras, layers)
  return layers.flatMap((layer, index) => {
    try {
      return layer.enabled === false ? [] : toMiddleware(layer, extras)
    } catch (error) {
      if (!(error instanceof MiddlewareError)) throw error
      const problem = error.message.replace(`${layer.use}: `, '')
      throw documentError('stack', `layer ${index + 1} (${layer.use}): ${problem}`, error)
    }
  })
}
