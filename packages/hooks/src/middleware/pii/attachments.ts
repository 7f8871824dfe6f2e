import { MiddlewareError } from '../../core/errors.js'
import type { ContentPart } from '../../core/messages.js'
import { fromBase64, toBase64 } from '../../internal/base64.js'

type File = Extract<ContentPart, { type: 'file' }>

const TEXT_TYPE = /^(?:text\/|message\/rfc822)|[/+-](?:json|jsonl|ndjson|xml|yaml|csv|sql|javascript)(?:;|$)/i

/** Browsers on Windows call a CSV file `application/vnd.ms-excel`, and have no type for many others. */
const TEXT_NAME = /\.(?:csv|tsv|txt|md|log|json|jsonl|xml|ya?ml|html?|eml|vcf|env)$/i

const DATA_URL = /^data:([^,]{0,255}),/i

const isLink = (data: unknown) => typeof data === 'string' && /^[a-z\d]+:\/\/\S*$/i.test(data)

const unreadable = (problem: string, cause?: unknown) =>
  new MiddlewareError(`Cannot scan a text attachment for personal data: ${problem}.`, {
    code: 'unreadable_attachment',
    httpStatus: 400,
    refusal: true,
    userMessage: {
      zh: '无法读取附件。请将文件另存为 UTF-8 编码后重新上传。',
      en: 'The attachment cannot be read. Please save it as UTF-8 and upload it again.',
    },
    cause,
  })

function decode(bytes: Uint8Array, type: string): string {
  const marked = { 65534: 'utf-16le', 65279: 'utf-16be' }[(bytes[0] ?? 0) * 256 + (bytes[1] ?? 0)]
  const encoding = marked ?? /charset="?([\w-]{1,20})/i.exec(type)?.[1] ?? 'utf-8'
  const problem = `it is not ${encoding}. Save it as UTF-8, or name its encoding, as in "text/csv; charset=gbk"`
  let text: string
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch (cause) {
    throw unreadable(problem, cause)
  }
  if (text.includes('\0')) throw unreadable(problem)
  return text
}

const encode = (text: string) => new TextEncoder().encode(text)

/** The bytes of a string that is base64. Any other string is the file's text itself. */
function bytesOf(data: string): Uint8Array | undefined {
  try {
    return fromBase64(data.replaceAll('-', '+').replaceAll('_', '/'))
  } catch {
    return undefined
  }
}

/** A file's text, and a way to put other text in its place, in the form that it came in. */
function open({ data, mediaType }: File): { text: string; close(text: string): File['data'] } {
  if (typeof data !== 'string' && !(data instanceof URL))
    return { text: decode(data, mediaType), close: encode }
  const source = String(data)
  const [prefix, header] = DATA_URL.exec(source) ?? []
  if (prefix === undefined || header === undefined) {
    const bytes = !source.includes(' ') && bytesOf(source)
    if (!bytes) return { text: source, close: String }
    return { text: decode(bytes, mediaType), close: (text) => toBase64(encode(text)) }
  }
  const body = source.slice(prefix.length)
  const text = /;base64$/i.test(header)
    ? decode(fromBase64(body), `${mediaType};${header}`)
    : (new URLSearchParams(`text=${body.replace(/[+&]/g, encodeURIComponent)}`).get('text') as string)
  const toUrl = (text: string) => `data:${header.split(';')[0]};base64,${toBase64(encode(text))}`
  return { text, close: (text) => (data instanceof URL ? new URL(toUrl(text)) : toUrl(text)) }
}

/** Only the provider, which fetches it, sees what is behind a link. */
function isText({ mediaType, filename = '', data }: File): boolean {
  const isRemote = data instanceof URL ? data.protocol !== 'data:' : isLink(data)
  return !isRemote && (TEXT_TYPE.test(mediaType) || TEXT_NAME.test(filename))
}

/** The content of a text file, or nothing for any other. Throws if it is not in the encoding that it claims. */
export const attachmentText = (file: File) => (isText(file) ? open(file).text : undefined)

/** Rewrites the content of a text file, which then is UTF-8. Any other file stays as it is. */
export function mapAttachment(file: File, rewrite: (text: string) => string): File {
  if (!isText(file)) return file
  const { text, close } = open(file)
  const rewritten = rewrite(text)
  if (rewritten === text) return file
  return { ...file, data: close(rewritten), mediaType: file.mediaType.replace(/; *charset=[^;]*/i, '') }
}
