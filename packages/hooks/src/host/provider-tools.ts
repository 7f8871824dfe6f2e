import { MiddlewareError } from '../core/errors.js'

export const PROVIDER_TOOL_INTERRUPTED = 'provider_tool_interrupted'

/** A host repeats a step after a provider's error that it knows, so that error becomes the cause of this one. */
export const afterProviderTool = (cause: unknown) =>
  new MiddlewareError('The model failed after its provider may have run a tool, so it is not asked again.', {
    code: PROVIDER_TOOL_INTERRUPTED,
    httpStatus: 502,
    cause,
  })
