import type { Trace, TraceEvent } from '@stockpilot/hooks'

/** The lane of the request from the browser to the server. */
export const NETWORK = { id: 'HTTP', name: 'HTTP' }

const onServer = (layer: string) => `server: ${layer}`

/** An event on its way into the joined run. Until all are in order, it is known by its run and its own `seq`. */
interface Entry {
  event: TraceEvent
  key: string
  parentKey?: string
  startKey?: string
}

function entryOf(runId: string, event: TraceEvent): Entry {
  const keyOf = (seq?: number) => (seq === undefined ? undefined : `${runId}/${seq}`)
  return { event, key: `${runId}/${event.seq}`, parentKey: keyOf(event.parent), startKey: keyOf(event.start) }
}

/** The browser's attempt at its remote model is no model: it becomes a wrap around the server's layers. */
function asNetworkEvent(event: TraceEvent, server: Trace): TraceEvent {
  if (event.type === 'model-chunk') return { ...event, type: 'filter-chunk', layer: NETWORK.id }
  const type = event.type === 'model-start' ? 'hook-start' : 'hook-end'
  const propagated = !!event.error && !!server.events.at(-1)?.error
  return { ...event, type, layer: NETWORK.id, hook: 'wrapModelCall', usage: undefined, propagated }
}

/** A server's events, on the browser's clock and inside the browser's attempt. */
function entriesInside(attempt: TraceEvent, browser: Trace, server: Trace): Entry[] {
  const delay = Math.max(attempt.time, Date.parse(server.startedAt) - Date.parse(browser.startedAt))
  const endTime = browser.events.find(({ start }) => start === attempt.seq)?.time ?? Infinity
  return server.events
    .filter(({ type }) => type !== 'run-start' && type !== 'run-end')
    .map((event) => {
      const time = Math.min(endTime, delay + event.time)
      const tries = (event.attempt ?? 1) + (attempt.attempt ?? 1) - 1
      const moved = { ...event, time, attempt: tries, layer: event.layer && onServer(event.layer) }
      const entry = entryOf(server.runId, moved)
      return event.parent ? entry : { ...entry, parentKey: `${browser.runId}/${attempt.seq}` }
    })
}

/** For each of the browser's attempts that reached the server, the server's run. They share a machine's clock. */
function pairUp(browser: Trace, servers: readonly Trace[]): Map<number, Trace> {
  const attempts = browser.events.filter(({ type }) => type === 'model-start')
  const pairs = new Map<number, Trace>()
  for (const server of servers.toSorted((a, b) => b.startedAt.localeCompare(a.startedAt))) {
    // Clocks are read to the millisecond, so the server's start may seem a little earlier than the request.
    const time = Date.parse(server.startedAt) - Date.parse(browser.startedAt) + 3
    const attempt = attempts.findLast(({ seq, time: sent }) => sent <= time && !pairs.has(seq))
    if (attempt) pairs.set(attempt.seq, server)
  }
  return pairs
}

function renumbered(entries: readonly Entry[]): TraceEvent[] {
  const seqs = new Map<string | undefined, number>(entries.map(({ key }, seq) => [key, seq]))
  return entries.map(({ event, parentKey, startKey }, seq) => ({
    ...event,
    seq,
    parent: seqs.get(parentKey),
    start: seqs.get(startKey),
  }))
}

/** A browser's run and the runs that it caused on its server, as one onion. */
export function joinRuns(browser: Trace, servers: readonly Trace[]): Trace {
  const pairs = pairUp(browser, servers)
  if (!pairs.size) return browser
  const serverLayers = [...pairs.values()].flatMap(({ events }) => events[0]?.layers ?? [])
  const lanes = new Map(serverLayers.map(({ id, name }) => [id, { id: onServer(id), name }]))
  const entries: Entry[] = []
  let waiting: Entry[] = []
  for (const event of browser.events) {
    // The server's events that happened before this one go first.
    const later = waiting.findIndex((entry) => entry.event.time > event.time)
    entries.push(...waiting.splice(0, later < 0 ? waiting.length : later))
    const attemptSeq = { 'model-start': event.seq, 'model-chunk': event.parent, 'model-end': event.start }
    const server = pairs.get(attemptSeq[event.type as keyof typeof attemptSeq] ?? -1)
    const layers = event.layers && [...event.layers, NETWORK, ...lanes.values()]
    entries.push(entryOf(browser.runId, server ? asNetworkEvent(event, server) : { ...event, layers }))
    if (server && event.type === 'model-start') waiting = entriesInside(event, browser, server)
  }
  return { ...browser, events: renumbered([...entries, ...waiting]) }
}
