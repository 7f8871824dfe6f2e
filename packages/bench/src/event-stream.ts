const encoder = new TextEncoder()

/** A `fetch` that answers at once with a stream of server-sent events, one to a read, as a provider sends them. */
export function streamingFetch(events: readonly unknown[], headers?: Record<string, string>): typeof fetch {
  const pieces = [...events.map((event) => JSON.stringify(event)), '[DONE]'].map((data) =>
    encoder.encode(`data: ${data}\n\n`),
  )
  return async () => {
    const unsent = pieces.values()
    const body = new ReadableStream({
      pull(controller) {
        const { done, value } = unsent.next()
        if (done) controller.close()
        else controller.enqueue(value)
      },
    })
    return new Response(body, { headers: { 'content-type': 'text/event-stream', ...headers } })
  }
}

/** An answer as the events of OpenAI's Chat Completions. */
export function completionEvents(chunks: readonly string[]): unknown[] {
  const event = (delta: object, reason: string | null = null) => ({
    id: 'chatcmpl-1',
    object: 'chat.completion.chunk',
    created: 1,
    model: 'instant',
    choices: [{ index: 0, delta, finish_reason: reason }],
  })
  return [
    event({ role: 'assistant', content: '' }),
    ...chunks.map((content) => event({ content })),
    event({}, 'stop'),
  ]
}
