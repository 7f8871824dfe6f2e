import OpenAI from 'openai'
import { completionEvent, eventStream } from '../event-stream.js'
import type { Work } from './work.js'

/** The official client, streaming an answer. `guard` wraps its `fetch`. */
export function client({ question, chunks }: Work, guard = (send: typeof fetch) => send) {
  const respond = eventStream([
    ...chunks.map((content) => completionEvent({ content })),
    completionEvent({}, 'stop'),
  ])
  const openai = new OpenAI({ apiKey: 'none', fetch: guard(async () => respond()) })
  return async () => {
    const messages = [{ role: 'user' as const, content: question }]
    let text = ''
    for await (const { choices } of await openai.chat.completions.create({
      model: 'instant',
      messages,
      stream: true,
    }))
      text += choices[0]?.delta.content ?? ''
    return text
  }
}
