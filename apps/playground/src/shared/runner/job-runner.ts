import { createAgent, type Middleware, type Trace, trace } from '@stockpilot/hooks'
import { mockModel, mockTools } from '@stockpilot/hooks/mock'
import { loadStack } from '@stockpilot/hooks/stack'
import { BACKUP_MODEL, SYSTEM_PROMPT, withPrices } from '../stack/assistant'
import type { StackLayer } from '../stack/store'
import type { Bridge } from './bridge'
import { evaluate, problemOf } from './custom-layer'
import type { Job, JobResult, Post } from './protocol'
import { createRecorder, RECORDER, withoutRecorder } from './recorder'

/** A run that makes more events than this is looping, and is stopped before it fills the memory. */
const MAX_EVENTS = 50_000

/** Runs one job at a time. A layer lasts until it is edited, so its limits and cache last between runs. */
export function createJobRunner(post: Post, bridge: Bridge) {
  let made = new Map<string, Middleware[]>()
  let controller = new AbortController()
  let logLines: string[] = []
  let backup = mockModel()
  const log = (line: string) => logLines.push(line)

  async function make(layer: StackLayer, source: string | undefined): Promise<Middleware[]> {
    return loadStack(
      { version: 1, layers: [withPrices(layer)] },
      {
        layers: source === undefined ? {} : { [layer.use]: await evaluate(layer.use, source) },
        models: { [BACKUP_MODEL]: { id: BACKUP_MODEL, stream: (...call) => backup.stream(...call) } },
        ask: bridge.ask,
        options: { logging: { logger: { info: log, error: log } }, trace: { onTrace() {} } },
      },
    )
  }

  /** The job's middleware, or nothing once the page has been told which layer cannot be made. */
  async function makeStack({ layers, sources }: Job): Promise<Middleware[] | undefined> {
    const kept = new Map<string, Middleware[]>()
    for (const layer of layers.filter(({ enabled }) => enabled !== false)) {
      const source = Object.hasOwn(sources, layer.use) ? sources[layer.use] : undefined
      const key = JSON.stringify([layer, source])
      try {
        kept.set(key, made.get(key) ?? (await make(layer, source)))
      } catch (error) {
        return void post({ type: 'unusable', layer: layer.id, problem: problemOf(error) })
      }
    }
    made = kept
    return [...kept.values()].flat()
  }

  async function run(job: Job): Promise<void> {
    const { messages, userId, role, mock, realModel, layers, sources } = job
    controller = new AbortController()
    logLines = []
    backup = mockModel({ ...mock, id: BACKUP_MODEL, behaviour: 'obeys' })
    const stack = await makeStack(job)
    if (!stack) return
    const result: JobResult = { logLines }
    const onTrace = (whole: Trace) => {
      result.redacted = { ...whole, events: withoutRecorder(whole.events) }
    }
    const agent = createAgent({
      model: realModel ? bridge.realModel(realModel) : mockModel(mock),
      tools: mockTools,
      system: SYSTEM_PROMPT,
      middleware: [...stack, { ...trace({ content: true, onTrace }), id: RECORDER }],
    })
    const own = new Set(layers.filter(({ use }) => Object.hasOwn(sources, use)).map(({ id }) => id))
    const recorder = createRecorder(post, (layer) => own.has(layer ?? ''))
    agent.on((event) => {
      // A loop that never yields cannot be aborted. It is ended with its worker, and must not flood the page first.
      if (event.seq < 2 * MAX_EVENTS) recorder.record(event)
      if (event.seq === MAX_EVENTS) queueMicrotask(() => controller.abort())
    })
    // A failure is in the events, which is where the page reads it.
    const answered = await agent
      .run(messages, { userId, role, signal: controller.signal })
      .catch(() => undefined)
    recorder.flush()
    post({ type: 'done', result: { ...result, messages: answered?.messages } })
  }

  return { run, stop: () => controller.abort() }
}
