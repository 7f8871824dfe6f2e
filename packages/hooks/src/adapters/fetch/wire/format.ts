import type { Message, ToolCall } from '../../../core/messages.js'
import type {
  ModelRequest,
  ModelResponse,
  ModelSettings,
  ToolDescription,
  Usage,
} from '../../../core/model.js'
import type { ReplyWriter } from '../../../host/relay.js'
import { type Json, rawOf } from './json.js'
import type { Reply } from './reply.js'
import type { Screen } from './screen.js'
import type { OtherPiece, TextPiece } from './turn.js'

/** A client's request in our terms. */
export interface ReadRequest {
  messages: Message[]
  tools: ToolDescription[]
  settings: ModelSettings
  userId: string | undefined
}

/** For each setting, the fields of the body that say it. Used only for a setting that a layer has changed. */
export type SettingWriters = {
  [Name in keyof ModelSettings]?: (value: NonNullable<ModelSettings[Name]>, body: Json) => Json
}

/** Fills a reply from a provider's response. */
export interface Reader {
  /** Takes one event of a stream, parsed and as it came. */
  event(data: Json, json: string): void
  /** Takes an event that need not be parsed, and tells whether this was one. */
  skim?(json: string): boolean
  /** Takes an unstreamed response. */
  whole(body: Json): void
  /** `isDone` says that the stream ended with `[DONE]`. */
  end?(ending: { isDone: boolean }): void
}

export interface WriterContext {
  /** The client's request. */
  body: Json
  screen: Screen
  /** The reply being written. Absent when a layer or a fallback model answers. */
  reply: Reply | undefined
  /** Sends an event, if the client streams. A promise means that its reader is behind. */
  emit(data: Json | string): unknown
}

export interface Ending {
  response: ModelResponse
  /** The calls that the client may run. */
  calls: ToolCall[]
  /** The provider's own usage, added up over the step. */
  usage: Json | undefined
  /** Our own fields for the response. */
  report: Json
}

export interface Writer extends ReplyWriter<TextPiece, OtherPiece> {
  /** Sends the last events, and gives the whole response for a client that does not stream. */
  finish(ending: Ending): Json
}

export interface Failure {
  status: number
  code: string
  message: string
}

/** One provider API: how its requests, responses and errors are spelt. */
export interface Format {
  /** Throws if the request cannot be guarded. */
  read(body: Json): ReadRequest
  /** The fields of the body that hold the messages and tools. */
  write(request: ModelRequest): Json
  settings: SettingWriters
  reader(reply: Reply): Reader
  writer(context: WriterContext): Writer
  usageOf(usage: Json | undefined): Partial<Usage>
  errorBody(failure: Failure): Json
  /** An error's body as an event, for a stream that has begun. */
  errorEvent(body: Json): Json
}

/** A request's tools. One that the provider defines has no schema, and goes as the client sent it. */
export function writeTools({ tools }: ModelRequest, write: (tool: ToolDescription, raw?: Json) => Json) {
  if (!tools?.length) return undefined
  return tools.map((tool) => {
    const raw = rawOf(tool)
    return raw && !tool.inputSchema ? raw : write(tool, raw)
  })
}

/** The schema of a tool that takes no arguments. */
export const NO_ARGUMENTS = { type: 'object', properties: {} }

export const newId = (prefix: string) => prefix + crypto.getRandomValues(new Uint32Array(3)).join('')
