import { createAgent, type Middleware } from '@stockpilot/hooks'
import { mockModel, mockTools } from '@stockpilot/hooks/mock'
import { loadStack } from '@stockpilot/hooks/stack'
import { asStreamed, detectionAddedBy } from '@stockpilot/review'
import { BACKUP_MODEL, outputOptions, SYSTEM_PROMPT } from '../stack/assistant'
import { isBuiltIn } from '../stack/catalog'
import { withPrices } from '../stack/prices'
import { inventValues } from '../stack/privacy'
import type { StackLayer } from '../stack/store'
import type { Bridge } from './bridge'
import { authorOf, evaluate, problemOf } from './custom-layer'
import { SourceError } from './problems'
import type { Job, Post } from './protocol'
import { createRecorder } from './recorder'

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
    if (source === undefined && !isBuiltIn(layer.use)) throw new SourceError({ code: 'noCode' })
    return loadStack(
      { version: 1, layers: [withPrices(layer)] },
      {
        layers: source === undefined ? {} : { [layer.use]: await evaluate(layer.use, source) },
        models: { [BACKUP_MODEL]: { id: BACKUP_MODEL, stream: (...call) => backup.stream(...call) } },
        // With no one to ask, `untrusted` stops a call, as it does by default in an app.
        ask: layer.use === 'approval' ? bridge.ask : undefined,
        options: outputOptions(layer, log),
      },
    )
  }

  /** The job's middleware, or nothing once the page has been told which layer cannot be made. */
  async function makeStack({ layers, sources, emptyCache }: Job): Promise<Middleware[] | undefined> {
    const kept = new Map<string, Middleware[]>()
    for (const layer of layers.filter(({ enabled }) => enabled !== false)) {
      const source = Object.hasOwn(sources, layer.use) ? sources[layer.use] : undefined
      const key = JSON.stringify([layer, source])
      if (emptyCache && layer.use === 'cache') made.delete(key)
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
    const agent = createAgent({
      model: realModel ? bridge.realModel(realModel) : mockModel(mock),
      tools: mockTools,
      system: SYSTEM_PROMPT,
      middleware: asStreamed(stack),
    })
    const own = new Set(layers.filter(({ use }) => Object.hasOwn(sources, use)).map(({ id }) => id))
    const recorder = createRecorder(post, (layer) => own.has(layer ?? ''))
    agent.on((event) => {
      // A loop that never yields cannot be aborted. It is ended with its worker, and must not flood the page first.
      if (event.seq < 2 * MAX_EVENTS) recorder.record(event)
      if (event.seq === MAX_EVENTS) queueMicrotask(() => controller.abort())
    })
    const { answered, error } = await agent.run(messages, { userId, role, signal: controller.signal }).then(
      (answered) => ({ answered, error: undefined }),
      (error: unknown) => ({ answered: undefined, error }),
    )
    recorder.flush()
    const redacted = recorder.redacted(detectionAddedBy(layers))
    // A failure is in the events, unless a layer's `when` or `state` threw before the first of them.
    if (!redacted) throw error
    const standIns = inventValues(messages, { layers, conversations: [answered?.messages] })
    post({ type: 'done', result: { logLines, redacted, standIns, messages: answered?.messages } })
  }

  /** Whatever goes wrong, the page hears that the job is over. */
  const runAndReport = (job: Job) =>
    run(job).catch((error) => {
      const layer = job.layers.find(({ use }) => use === authorOf(error))?.id ?? Object(error).layer
      post({ type: 'unusable', layer, problem: problemOf(error) })
    })

  return { run: runAndReport, stop: () => controller.abort() }
}
