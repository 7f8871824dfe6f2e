export { fromAiSdk } from './from-ai-sdk.js'
export type { AiSdkSettings } from './settings.js'
export {
  type AiSdkMiddlewareOptions,
  type AiSdkRunOptions,
  toAiSdkMiddleware,
} from './to-ai-sdk-middleware.js'
