import * as hooks from '@stockpilot/hooks'
import type { LayerShape } from '../stack/check'
import type { SourceProblem } from './protocol'

/** What was thrown and, if the user's own code threw it, where. */
export function problemOf(error: unknown): SourceProblem {
  const { message = String(error), stack, loc } = Object(error)
  const place = /blob:\S+?:(\d+):(\d+)\)?$/m.exec(String(stack))
  return {
    message: String(message),
    ...(place ? { line: Number(place[1]), column: Number(place[2]) - 1 } : loc),
  }
}

/** Runs a layer's source, and gives the middleware that it exports. It is always named `name`. */
export async function evaluate(name: string, source: string): Promise<hooks.Middleware> {
  const { toFunctionBody } = await import('./function-body')
  // On the source's first line, so that the lines of an error are those of the editor.
  const module = `export default (hooks) => { ${toFunctionBody(source)}\n}`
  const url = URL.createObjectURL(new Blob([module], { type: 'text/javascript' }))
  try {
    const layer = (await import(/* @vite-ignore */ url)).default(hooks)
    if (typeof layer !== 'object' || !layer)
      throw new Error('The default export must be a middleware object.')
    return Object.assign(layer, { name })
  } finally {
    URL.revokeObjectURL(url)
  }
}

export async function probe(source: string): Promise<{ shape?: LayerShape; problem?: SourceProblem }> {
  try {
    const layer = await evaluate('probe', source)
    const checked = ['beforeAgent', 'wrapModelCall', 'afterModel'] as const
    return { shape: { hooks: checked.filter((hook) => layer[hook]), appendOnly: !!layer.appendOnly } }
  } catch (error) {
    return { problem: problemOf(error) }
  }
}
