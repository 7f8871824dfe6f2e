import { queryOptions, useQueries } from '@tanstack/react-query'
import { useCallback } from 'react'
import type { SourceProblem } from '../../shared/runner/protocol'
import { openSandbox } from '../../shared/runner/sandbox'
import type { LayerShape } from '../../shared/stack/check'
import { useStack } from '../../shared/stack/store'

export interface Probe {
  shape?: LayerShape
  problem?: SourceProblem
  /** The source never finished loading. */
  frozen?: boolean
}

/** Loads a layer's source in a worker of its own, so that a loop in it costs neither the page nor any limit's count. */
export const probeQuery = (source: string) =>
  queryOptions({
    queryKey: ['probe', source],
    staleTime: Infinity,
    queryFn: ({ signal }) =>
      new Promise<Probe>((resolve, reject) => {
        const sandbox = openSandbox((message) => {
          sandbox.close()
          if (message.type === 'probed') resolve(message)
          else if (message.type === 'frozen') resolve({ frozen: true })
          else reject(new Error('The worker did not load.'))
        })
        signal.addEventListener('abort', sandbox.close)
        sandbox.send({ type: 'probe', source })
      }),
  })

/** The shapes of the user's own layers in the stack, by name, as far as they are known. */
export function useShapes(): Record<string, LayerShape> {
  const { sources, layers } = useStack()
  const used = Object.entries(sources).filter(([name]) => layers.some(({ use }) => use === name))
  const names = used.map(([name]) => name).join()
  const combine = useCallback(
    (results: { data?: Probe }[]) =>
      Object.fromEntries(
        results.flatMap(({ data }, index) => (data?.shape ? [[names.split(',')[index], data.shape]] : [])),
      ),
    [names],
  )
  return useQueries({ queries: used.map(([, source]) => probeQuery(source)), combine })
}
