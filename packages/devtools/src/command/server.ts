import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import { text } from 'node:stream/consumers'
import { parseTrace } from '@stockpilot/hooks/stack'
import { isLoopback, isStale, keepRecent, type Report } from '../protocol/protocol.js'
import { PAGE, PAGE_SCRIPT } from './page.js'

const MAX_REPORT_BYTES = 32 * 2 ** 20

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'self'; img-src data:; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
}

const isLocal = (url: string) => URL.canParse(url) && isLoopback(new URL(url).hostname)

/**
 * The runs are for this command's own page alone. A page of the developer's, on another local port, may only
 * add a run. The host is checked since a site can point its own name at 127.0.0.1.
 */
function isAllowed({ method, url, headers }: IncomingMessage): boolean {
  const { host, origin, 'sec-fetch-site': site = 'none', 'sec-fetch-dest': destination } = headers
  if (!isLocal(`http://${host}`)) return false
  if (origin) return origin === `http://${host}` || (method === 'POST' && isLocal(origin))
  const followsLink = url === '/' && destination === 'document'
  return site === 'none' || site === 'same-origin' || followsLink
}

async function readReport(request: IncomingMessage): Promise<Report> {
  if (!(Number(request.headers['content-length']) <= MAX_REPORT_BYTES))
    throw new Error('A report must give its length, and be of 32 MB at most.')
  const { trace, parentRunId } = JSON.parse(await text(request))
  return { trace: parseTrace(trace), parentRunId: typeof parentRunId === 'string' ? parentRunId : undefined }
}

/** Takes runs from apps on this machine, and shows them in the panel whose code is `panelScript`. */
export function createPanelServer(panelScript: string): Server {
  const reports = new Map<string, Report>()
  const panels = new Set<ServerResponse>()
  const tell = (panel: ServerResponse, report: Report) => panel.write(`data: ${JSON.stringify(report)}\n\n`)
  const file = (type: string, body: string) => (_: IncomingMessage, response: ServerResponse) =>
    response.writeHead(200, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body)

  const routes: Record<string, (request: IncomingMessage, response: ServerResponse) => unknown> = {
    'GET /': file('text/html', PAGE),
    'GET /page.js': file('text/javascript', PAGE_SCRIPT),
    'GET /panel.js': file('text/javascript', panelScript),
    'GET /runs'(_, response) {
      response.writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' }).flushHeaders()
      for (const report of reports.values()) tell(response, report)
      panels.add(response.on('close', () => panels.delete(response)))
    },
    async 'POST /runs'(request, response) {
      const report = await readReport(request)
      if (!isStale(report, reports.get(report.trace.runId))) {
        keepRecent(reports, report.trace.runId, report)
        for (const panel of panels) tell(panel, report)
      }
      response.writeHead(204).end()
    },
    'DELETE /runs'(_, response) {
      reports.clear()
      response.writeHead(204).end()
    },
  }

  return createServer(async (request, response) => {
    const refuse = (status: number, reason: string) =>
      response.writeHead(status, { ...HEADERS, 'content-type': 'text/plain' }).end(reason)
    const route = routes[`${request.method} ${request.url}`]
    if (!isAllowed(request)) return refuse(403, 'Only this machine may use the devtools.')
    if (!route) return refuse(404, 'Not found.')
    try {
      await route(request, response)
    } catch (error) {
      refuse(400, (error as Error).message)
    }
  })
}
