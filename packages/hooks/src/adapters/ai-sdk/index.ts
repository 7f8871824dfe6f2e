export type { AiSdkSettings } from './call-options.js'
export { fromAiSdk } from './from-ai-sdk.js'
export {
  type AiSdkMiddlewareOptions,
  type AiSdkRunOptions,
  toAiSdkMiddleware,
} from './to-ai-sdk-middleware.js'
