import { optionError } from '../core/errors.js'
import type { Middleware } from '../core/middleware.js'
import { holdsStream, toLayers } from '../core/plan.js'

export type FindingCode = keyof typeof ORDER_RULES | 'holds-stream'

export interface Finding {
  code: FindingCode
  /** The id of the layer to move or change. */
  layer: string
  /** The id of the layer that it is on the wrong side of. */
  other?: string
  problem: string
  fix: string
}

/** Layers by name, or by what they do. */
type Layers = string[] | ((middleware: Middleware) => boolean)

const isAmong = (layers: Layers, middleware: Middleware) =>
  Array.isArray(layers) ? layers.includes(middleware.name) : layers(middleware)

interface OrderRule {
  /** The layers that stand too far in. */
  inner: Layers
  /** The layers that they should be outside of. */
  outer: Layers
  problem(inner: string, outer: string): string
}

/** These are meant to see a refused request too, or do no work on it. */
const BEFORE_RATE_LIMIT = ['logging', 'audit', 'approval', 'rateLimit']

const REFUSERS = ['rateLimit', 'guardrail', 'quota']

const ORDER_RULES = {
  'truncates-before-redacting': {
    inner: ['pii'],
    outer: ['budget'],
    problem: (inner, outer) =>
      `${outer} shortens the context before ${inner} reads it, so personal data may lose the words that identify it and go unhidden.`,
  },
  'late-refusal': {
    inner: ['rateLimit'],
    outer: ({ name, beforeAgent }) => !!beforeAgent && !BEFORE_RATE_LIMIT.includes(name),
    problem: (inner, outer) => `${outer} does its work on requests that ${inner} then refuses at no cost.`,
  },
  'retry-multiplies-budget': {
    inner: ({ name, wrapModelCall }) => !!wrapModelCall && ['retry', 'fallback', 'grounding'].includes(name),
    outer: ['budget', 'quota'],
    problem: (inner, outer) =>
      `${outer} counts one call however many attempts ${inner} makes, so real spending can be a multiple of the limit.`,
  },
  'retry-outside-fallback': {
    inner: ['fallback'],
    outer: ['retry'],
    problem: (inner, outer) =>
      `${inner} turns to a backup model at the first failure, before ${outer} can try the preferred one again.`,
  },
  'own-links-removed': {
    inner: ['guardrail'],
    outer: ['untrusted'],
    problem: (inner, outer) =>
      `${outer} takes a link in ${inner}'s disclaimer for the model's, and may remove it.`,
  },
  'cache-hit-counted': {
    inner: ['cache'],
    outer: ['quota'],
    problem: (inner, outer) => `${outer} may refuse calls that ${inner} would answer for free.`,
  },
  'refusal-not-logged': {
    inner: ['logging'],
    outer: ({ name, beforeAgent }) => !!beforeAgent && REFUSERS.includes(name),
    problem: (inner, outer) => `A request that ${outer} refuses never reaches ${inner}, and leaves no line.`,
  },
} satisfies Record<string, OrderRule>

/**
 * Finds mistakes in the order of a stack, and says how to fix each. Built-ins are known by their names.
 *
 * @example
 * checkStack([budget(), pii()]) // [{ code: 'truncates-before-redacting', fix: 'Move pii before budget.', … }]
 */
export function checkStack(stack: readonly Middleware[]): Finding[] {
  if (!Array.isArray(stack))
    throw optionError('checkStack', 'it takes a list of middleware. For JSON, pass what loadStack returns.')
  const layers = toLayers(stack)
  const findings: Finding[] = []
  for (const layer of layers) {
    const { id, index, middleware } = layer
    for (const [code, { inner, outer, problem }] of Object.entries<OrderRule>(ORDER_RULES)) {
      if (!isAmong(inner, middleware)) continue
      const other = layers.slice(0, index).find((layer) => isAmong(outer, layer.middleware))?.id
      if (!other) continue
      const fix = `Move ${id} before ${other}.`
      findings.push({ code: code as FindingCode, layer: id, other, problem: problem(id, other), fix })
    }
    if (!holdsStream(layer)) continue
    findings.push({
      code: 'holds-stream',
      layer: id,
      problem: `${id} may rewrite or refuse the answer, so the reader sees nothing until the model has finished.`,
      fix:
        middleware.name === 'grounding'
          ? "That is what its action asks for. To keep the stream flowing, use action: 'warn'."
          : 'Set appendOnly: true if it only reads the answer or adds to its end; to rewrite it, use filterText.',
    })
  }
  return findings
}
