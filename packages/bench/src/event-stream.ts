const encoder = new TextEncoder()

/** Makes responses that stream these server-sent events at once, one to a read, as a provider sends them. */
export function eventStream(events: readonly unknown[]): () => Response {
  const lines = [...events.map((event) => JSON.stringify(event)), '[DONE]']
  const pieces = lines.map((data) => encoder.encode(`data: ${data}\n\n`))
  return () => {
    const unsent = pieces.values()
    const body = new ReadableStream({
      pull(controller) {
        const { done, value } = unsent.next()
        if (done) controller.close()
        else controller.enqueue(value)
      },
    })
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } })
  }
}

/** One event of OpenAI's Chat Completions. */
export const completionEvent = (delta: object, reason: string | null = null) => ({
  id: 'chatcmpl-1',
  object: 'chat.completion.chunk',
  created: 1,
  model: 'instant',
  choices: [{ index: 0, delta: { role: 'assistant', ...delta }, finish_reason: reason }],
})
