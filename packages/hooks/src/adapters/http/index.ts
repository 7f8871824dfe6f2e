export { createHandler } from './handler.js'
export type { BrowserTool, Caller, HandlerOptions } from './options.js'
export { type RemoteModelOptions, remoteModel } from './remote-model.js'
