import { BaseChatModel } from '@langchain/core/language_models/chat_models'
import { AIMessage, AIMessageChunk } from '@langchain/core/messages'
import { ChatGenerationChunk } from '@langchain/core/outputs'
import {
  applyStrategy,
  createAgent,
  createMiddleware,
  detectCreditCard,
  detectEmail,
  detectIP,
} from 'langchain'

function agentFor({ answer, chunks, layers }) {
  class Instant extends BaseChatModel {
    _llmType() {
      return 'instant'
    }
    bindTools() {
      return this
    }
    async _generate() {
      return { generations: [{ text: answer, message: new AIMessage(answer) }] }
    }
    async *_streamResponseChunks(_messages, _options, manager) {
      for (const text of chunks) {
        const chunk = new ChatGenerationChunk({ text, message: new AIMessageChunk(text) })
        yield chunk
        await manager?.handleLLMNewToken(text, undefined, undefined, undefined, undefined, { chunk })
      }
    }
  }
  // A wrap alone: each `beforeModel` or `afterModel` would add a node to the graph, which is slower.
  const middleware = Array.from({ length: layers }, (_, index) =>
    createMiddleware({ name: `layer${index}`, wrapModelCall: (request, handler) => handler(request) }),
  )
  return createAgent({ model: new Instant({}), tools: [], middleware })
}

const inputOf = ({ question }) => ({ messages: [{ role: 'user', content: question }] })

export function run(work) {
  const agent = agentFor(work)
  return async () => (await agent.invoke(inputOf(work))).messages.at(-1).content
}

export function stream(work) {
  const agent = agentFor(work)
  return async () => {
    let text = ''
    for await (const [chunk] of await agent.stream(inputOf(work), { streamMode: 'messages' }))
      text += chunk.content
    return text
  }
}

export function redact({ pages }) {
  const detectors = Object.entries({ email: detectEmail, credit_card: detectCreditCard, ip: detectIP })
  const hide = (text, [kind, detect]) => applyStrategy(text, detect(text), 'redact', kind)
  return () => pages.map((page) => detectors.reduce(hide, page))
}
