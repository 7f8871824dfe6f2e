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

interface OrderRule {
  /** The layers that stand too far in. */
  inner: string[]
  /** The layers that they should be outside of. */
  outer: string[] | ((middleware: Middleware) => boolean)
  problem(inner: string, outer: string): string
}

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
    outer: ({ name, beforeAgent }) => !!beforeAgent && name !== 'logging' && name !== 'rateLimit',
    problem: (inner, outer) => `${outer} does its work on requests that ${inner} then refuses at no cost.`,
  },
  'retry-multiplies-budget': {
    inner: ['retry', 'fallback'],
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
      if (!inner.includes(middleware.name)) continue
      const other = layers
        .slice(0, index)
        .find((layer) =>
          Array.isArray(outer) ? outer.includes(layer.middleware.name) : outer(layer.middleware),
        )?.id
      if (!other) continue
      const fix = `Move ${id} before ${other}.`
      findings.push({ code: code as FindingCode, layer: id, other, problem: problem(id, other), fix })
    }
    if (!holdsStream(layer)) continue
    findings.push({
      code: 'holds-stream',
      layer: id,
      problem: `${id} may rewrite or refuse the answer, so the reader sees nothing until the model has finished.`,
      fix: 'Set appendOnly: true if it only reads the answer or adds to its end; to rewrite it, use filterText.',
    })
  }
  return findings
}
