import { ignore } from '../../core/async.js'
import type { Model, ModelPart } from '../../core/model.js'
import { TimeoutError } from './timeout-error.js'

type Limits = Record<'startSeconds' | 'idleSeconds', number>

/**
 * A model whose stream throws when it stalls, at which the engine aborts its signal. Only the wait for the
 * model counts: the time that a slow reader takes between parts does not.
 */
export const watch = (model: Model, limits: Limits): Model => ({
  id: model.id,
  provider: model.provider,
  isServer: model.isServer,
  async *stream(request, options) {
    const parts = model.stream({ ...request, model }, options)[Symbol.asyncIterator]()
    let timer: ReturnType<typeof setTimeout> | undefined
    const stop = () => clearTimeout(timer)
    const read = (limit: keyof Limits) =>
      new Promise<IteratorResult<ModelPart>>((resolve, reject) => {
        timer = setTimeout(() => reject(new TimeoutError(limit, limits[limit])), limits[limit] * 1000)
        parts.next().then(resolve, reject)
      })
    options.signal.addEventListener('abort', stop)
    try {
      for (let part = await read('startSeconds'); !part.done; part = await read('idleSeconds')) {
        stop()
        yield part.value
      }
    } finally {
      stop()
      // Not awaited: a stalled generator returns only once its pending read has ended.
      Promise.resolve(parts.return?.()).catch(ignore)
    }
  },
})
