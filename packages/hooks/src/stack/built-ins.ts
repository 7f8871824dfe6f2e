import { approval } from '../middleware/approval/index.js'
import { approvalOptions } from '../middleware/approval/options.js'
import { audit } from '../middleware/audit/index.js'
import { auditOptions } from '../middleware/audit/options.js'
import { budget } from '../middleware/budget/index.js'
import { budgetOptions } from '../middleware/budget/options.js'
import { cache } from '../middleware/cache/index.js'
import { cacheOptions } from '../middleware/cache/options.js'
import { fallback } from '../middleware/fallback/index.js'
import { fallbackOptions } from '../middleware/fallback/options.js'
import { grounding } from '../middleware/grounding/index.js'
import { groundingOptions } from '../middleware/grounding/options.js'
import { guardrail } from '../middleware/guardrail/index.js'
import { guardrailOptions } from '../middleware/guardrail/options.js'
import { logging } from '../middleware/logging/index.js'
import { loggingOptions } from '../middleware/logging/options.js'
import { pii } from '../middleware/pii/index.js'
import { piiOptions } from '../middleware/pii/options.js'
import { quota } from '../middleware/quota/index.js'
import { quotaOptions } from '../middleware/quota/options.js'
import { rateLimit } from '../middleware/rate-limit/index.js'
import { rateLimitOptions } from '../middleware/rate-limit/options.js'
import { retry } from '../middleware/retry/index.js'
import { retryOptions } from '../middleware/retry/options.js'
import { timeout } from '../middleware/timeout/index.js'
import { timeoutOptions } from '../middleware/timeout/options.js'
import { trace } from '../middleware/trace/index.js'
import { traceOptions } from '../middleware/trace/options.js'
import { untrusted } from '../middleware/untrusted/index.js'
import { untrustedOptions } from '../middleware/untrusted/options.js'

/** Each built-in's options as a valibot schema: what its factory accepts, and enough to draw a form. */
export const optionSchemas = {
  logging: loggingOptions,
  rateLimit: rateLimitOptions,
  guardrail: guardrailOptions,
  pii: piiOptions,
  budget: budgetOptions,
  trace: traceOptions,
  quota: quotaOptions,
  cache: cacheOptions,
  retry: retryOptions,
  fallback: fallbackOptions,
  timeout: timeoutOptions,
  approval: approvalOptions,
  grounding: groundingOptions,
  untrusted: untrustedOptions,
  audit: auditOptions,
}

export type BuiltInName = keyof typeof optionSchemas

export const factories = {
  logging,
  rateLimit,
  guardrail,
  pii,
  budget,
  trace,
  quota,
  cache,
  retry,
  fallback,
  timeout,
  approval,
  grounding,
  untrusted,
  audit,
} satisfies Record<BuiltInName, unknown>
