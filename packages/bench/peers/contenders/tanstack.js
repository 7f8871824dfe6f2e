import { chat } from '@tanstack/ai'

function optionsFor({ question, chunks, layers }, hooks) {
  const ids = { runId: 'run', threadId: 'thread' }
  const adapter = {
    kind: 'text',
    name: 'instant',
    model: 'instant',
    async *chatStream() {
      yield { type: 'RUN_STARTED', ...ids }
      yield { type: 'TEXT_MESSAGE_START', messageId: '0', role: 'assistant' }
      for (const delta of chunks) yield { type: 'TEXT_MESSAGE_CONTENT', messageId: '0', delta }
      yield { type: 'TEXT_MESSAGE_END', messageId: '0' }
      yield { type: 'RUN_FINISHED', ...ids, finishReason: 'stop' }
    },
  }
  const middleware = Array.from({ length: layers }, (_, index) => ({
    name: `layer${index}`,
    onConfig() {},
    onFinish() {},
    ...hooks,
  }))
  return {
    adapter,
    middleware,
    threadId: ids.threadId,
    messages: [{ role: 'user', content: question }],
    debug: false,
  }
}

function reading(options) {
  return async () => {
    let text = ''
    for await (const chunk of chat(options)) if (chunk.type === 'TEXT_MESSAGE_CONTENT') text += chunk.delta
    return text
  }
}

export const run = (work) => reading(optionsFor(work))

export const stream = (work) => reading(optionsFor(work, { onChunk() {} }))
