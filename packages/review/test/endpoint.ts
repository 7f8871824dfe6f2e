import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

/** An OpenAI-compatible endpoint on this machine. `answer` gives the reply to a question, or an HTTP status. */
export async function startEndpoint(answer) {
  const asked = []
  const server = createServer(async (request, response) => {
    response.setHeader('access-control-allow-origin', '*')
    response.setHeader('access-control-allow-headers', 'authorization, content-type')
    if (request.method === 'OPTIONS') return response.end()
    const question = (await json(request)).messages.at(-1).content
    asked.push({ question, authorization: request.headers.authorization })
    const content = await answer(question)
    if (typeof content === 'number') return response.writeHead(content).end('{"error":{"message":"No."}}')
    const chunk = { choices: [{ delta: { content }, finish_reason: 'stop' }] }
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`)
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  return {
    asked,
    url: `http://127.0.0.1:${server.address().port}/v1`,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
