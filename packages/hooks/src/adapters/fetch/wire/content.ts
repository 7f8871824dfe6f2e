import type { ContentPart, Message, UserMessage } from '../../../core/messages.js'
import { toUrl } from '../../../host/files.js'
import { divideLines } from '../../../host/seal.js'
import { cannotGuard, type Json, linked, listOf, rawOf, textIn } from './json.js'
import { readable, withReadable } from './opaque.js'

/** An image or a file, as a web address or a data URL. */
interface Attachment {
  url: string
  mediaType: string
  filename?: string
}

/** How a format writes content for which the client sent no block of its own. */
export interface Blocks {
  text(text: string): Json
  file(attachment: Attachment): Json
}

const isText = ({ type }: Json) => type === 'text' || type === 'input_text'

/** Finds a block's image or file, wherever its format keeps it. */
function attachmentOf(block: Json): Attachment | undefined {
  const { source, image_url: image, input_audio: audio } = block
  const file = block.file ?? block
  const inline = source?.type === 'base64' && `data:${source.media_type};base64,${source.data}`
  const sound = audio?.data && `data:audio/${audio.format};base64,${audio.data}`
  const url = inline || sound || source?.url || image?.url || image || file.file_data || file.file_url
  if (typeof url !== 'string') return
  const mediaType = /^data:([^;,]+)/.exec(url)?.[1] ?? (/image/.test(block.type) ? 'image' : 'application')
  return { url, mediaType, filename: file.filename ?? block.title ?? undefined }
}

function readBlock(block: Json): ContentPart {
  if (isText(block)) return { type: 'text', text: textIn(block.text, 'text') }
  const attachment = attachmentOf(block)
  if (!attachment) return { type: 'text', text: JSON.stringify(readable(block)) }
  const { url, mediaType, filename } = attachment
  return { type: 'file', data: url, mediaType, filename }
}

function writeText(text: string, raw: Json | undefined, blocks: Blocks): Json {
  if (!raw || attachmentOf(raw)) return blocks.text(text)
  if (isText(raw)) return { ...raw, text }
  try {
    return withReadable(raw, JSON.parse(text))
  } catch {
    // A layer has shortened or marked it, so it goes on as text.
    return blocks.text(text)
  }
}

function writePart(part: ContentPart, blocks: Blocks): Json {
  const raw = rawOf(part)
  if (part.type === 'text') return writeText(part.text, raw, blocks)
  const { mediaType = 'image' } = part
  const { data, filename } = part.type === 'file' ? part : { data: part.image, filename: undefined }
  const sent = raw && attachmentOf(raw)
  if (raw && sent?.url === data && sent.filename === filename) return raw
  return blocks.file({ url: toUrl(data, mediaType), mediaType, filename })
}

const readUserContent = (content: unknown): UserMessage['content'] =>
  typeof content === 'string'
    ? content
    : listOf(content, 'content').map((block) => linked(readBlock(block), block))

const writeUserContent = ({ content }: UserMessage, blocks: Blocks) =>
  typeof content === 'string' ? content : content.map((part) => writePart(part, blocks))

function linesOf(content: Json[]): string[] {
  return content.map(readBlock).flatMap((part) => {
    if (part.type === 'text') return part.text
    if (/^text\/|json$/.test(part.mediaType ?? '')) throw cannotGuard('send a tool’s text file as text.')
    return []
  })
}

/** The content of a system message or a tool's result, which our messages hold as one text. */
export const readTextContent = (content: unknown): string =>
  typeof content === 'string' ? content : linesOf(listOf(content, 'content')).join('\n')

/** Shares such a text out again among the blocks that the client `sent`. */
export function writeTextContent(text: string, sent: unknown, blocks: Blocks): string | Json[] {
  if (!Array.isArray(sent)) return text
  const lines = divideLines(text, linesOf(sent))
  const added = lines.length || !text ? [] : [blocks.text(text)]
  const kept = sent.flatMap((block) => {
    if (attachmentOf(block)) return block
    const line = lines.shift()
    return line ? writeText(line, block, blocks) : []
  })
  return [...kept, ...added]
}

/** A system or user message of the client's, in any format. */
export function readMessage(raw: Json): Message {
  if (raw.role === 'user') return linked({ role: 'user', content: readUserContent(raw.content) }, raw)
  if (raw.role !== 'system' && raw.role !== 'developer') throw cannotGuard('a message has an unknown role.')
  return linked({ role: 'system', content: readTextContent(raw.content) }, raw)
}

export function writeMessage(message: Message & { role: 'system' | 'user' }, blocks: Blocks): Json {
  const raw = rawOf(message)
  const content =
    message.role === 'user'
      ? writeUserContent(message, blocks)
      : writeTextContent(message.content, raw?.content, blocks)
  return { role: message.role, ...raw, content }
}
