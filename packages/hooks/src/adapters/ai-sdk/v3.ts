import type { LanguageModelV4, LanguageModelV4CallOptions, SharedV4FileData } from '@ai-sdk/provider'

// In what we read, AI SDK 6 (specification v3) differs from 7 (v4) only by its files. The adapter works in v4,
// and converts at its edges.

type File = { data: unknown; mediaType: string }

const fromV3File = ({ data }: File) => ({
  data: data instanceof URL ? { type: 'url', url: data } : { type: 'data', data },
})

function untagged(file: SharedV4FileData): unknown {
  if (file.type === 'text') return new TextEncoder().encode(file.text)
  if (file.type === 'url') return file.url
  return file.type === 'data' ? file.data : file
}

const toV3File = ({ data, mediaType }: File) => ({
  data: untagged(data as SharedV4FileData),
  mediaType: mediaType.includes('/') ? mediaType : `${mediaType}/*`,
})

function mapFiles(params: LanguageModelV4CallOptions, convert: (file: File) => object) {
  const prompt = params.prompt.map((message) => {
    if (message.role === 'system') return message
    const content = message.content.map((part) =>
      part.type === 'file' ? { ...part, ...convert(part) } : part,
    )
    return { ...message, content }
  })
  return { ...params, prompt } as LanguageModelV4CallOptions
}

export const isV3 = (model: { specificationVersion: string }) => model.specificationVersion === 'v3'

/** A call from an AI SDK 6 app. Files in the reply need no change: they pass from its model to it unread. */
export const fromV3Call = (params: LanguageModelV4CallOptions) => mapFiles(params, fromV3File)

/** A call as `model` wants it. */
export const forModel = (model: LanguageModelV4, params: LanguageModelV4CallOptions) =>
  isV3(model) ? mapFiles(params, toV3File) : params
