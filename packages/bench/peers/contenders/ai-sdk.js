import { generateText, streamText, wrapLanguageModel } from 'ai'
import { instantModel } from './ai-sdk-model.js'

function wrapped(work) {
  const middleware = Array.from({ length: work.layers }, () => ({
    specificationVersion: 'v4',
    transformParams: ({ params }) => params,
    wrapGenerate: ({ doGenerate }) => doGenerate(),
    async wrapStream({ doStream }) {
      const { stream, ...rest } = await doStream()
      return { ...rest, stream: stream.pipeThrough(new TransformStream()) }
    },
  }))
  return wrapLanguageModel({ model: instantModel(work), middleware })
}

export function run(work) {
  const model = wrapped(work)
  return async () => (await generateText({ model, prompt: work.question, maxRetries: 0 })).text
}

export function stream(work) {
  const model = wrapped(work)
  return async () => {
    let text = ''
    for await (const chunk of streamText({ model, prompt: work.question, maxRetries: 0 }).textStream)
      text += chunk
    return text
  }
}

export const firstRun = run
