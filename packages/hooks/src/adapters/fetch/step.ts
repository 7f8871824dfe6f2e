import type { ModelRequest, ModelSettings } from '../../core/model.js'
import type { HostStep } from '../../host/host.js'
import { mayCallMcpUnseen } from '../../host/mcp.js'
import { Relay } from '../../host/relay.js'
import { addUsage } from '../../host/usage.js'
import { ALSO_SENT } from '../../middleware/cache/request-key.js'
import { RUNS_TOOLS_UNSEEN } from '../../middleware/failures.js'
import type { ClientRequest } from './client-request.js'
import { providerModel } from './provider-model.js'
import { redactSideFields } from './side-fields.js'
import type { Format, ReadRequest, WriterContext } from './wire/format.js'
import type { Json } from './wire/json.js'
import { mcpServersIn, withoutMcpServers } from './wire/mcp.js'
import type { Reply } from './wire/reply.js'
import { Screen } from './wire/screen.js'
import type { OtherPiece, TextPiece } from './wire/turn.js'

/** One request of a client's to a model. */
export interface Exchange {
  client: ClientRequest
  format: Format
  body: Json
  read: ReadRequest
}

/** The client's body, with the messages, tools and settings that the stack has left in a request, less the `withheld` MCP servers. */
function writeBody({ format, body, read }: Exchange, request: ModelRequest, withheld: string[] = []): Json {
  const model = request.model.id || body.model
  const written = withoutMcpServers({ ...body, ...format.write(request), model }, withheld)
  if (!written.tools && body.tools?.length)
    Object.assign(written, { tool_choice: undefined, parallel_tool_calls: undefined })
  for (const [name, write] of Object.entries(format.settings)) {
    const value = request[name as keyof ModelSettings]
    if (value !== undefined && value !== read.settings[name as keyof ModelSettings])
      Object.assign(written, write(value as never, body))
  }
  return written
}

/** Takes an exchange through the stack. It emits the answer's events, and gives the answer as a whole. */
export async function takeStep(
  { run, ask }: HostStep,
  exchange: Exchange,
  emit: (data: Json | string, reply: Reply | undefined) => unknown,
) {
  const { client, format, body, read } = exchange
  const context: WriterContext = {
    body,
    screen: new Screen(run.mask),
    reply: undefined,
    emit: (data) => emit(data, context.reply),
  }
  const writer = format.writer(context)
  const relay = new Relay<TextPiece, OtherPiece>(writer)
  /** The reply of the model call under way. */
  let current: Reply | undefined
  let usage: Json | undefined

  function onReply(reply: Reply | undefined): void {
    relay.follow(reply?.pieces)
    current = context.reply = reply
  }

  const streams = !!body.stream
  const mcpServers = mcpServersIn(body)
  const model = providerModel({
    id: String(body.model ?? ''),
    host: client.url.host,
    streams,
    format,
    mcpServers,
    send: (request, withheld, signal) =>
      client.send(redactSideFields(writeBody(exchange, request, withheld), run), signal),
    onReply,
  })
  const request = {
    ...read.settings,
    model,
    tools: read.tools,
    [ALSO_SENT]: (guarded: ModelRequest) => [
      client.url.href,
      client.credentials,
      { ...writeBody(exchange, guarded), stream: undefined, stream_options: undefined },
    ],
    [RUNS_TOOLS_UNSEEN]: mayCallMcpUnseen(mcpServers, { streams }),
  }

  const { response, report, calls } = await ask(request, {
    onPart: ({ type, text }) => relay.write(type, text),
    onResponse() {
      const answered = current
      relay.flush()
      usage = addUsage(usage, answered?.head.usage ?? undefined)
      onReply(undefined)
      context.reply = answered
    },
  })

  const fields = report.flags.length || report.appended ? { stockpilot: report } : {}
  return { whole: writer.finish({ response, calls, usage, report: fields }), report, reply: context.reply }
}
