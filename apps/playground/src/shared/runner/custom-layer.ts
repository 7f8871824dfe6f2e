import * as hooks from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import type { LayerShape } from '../stack/check'
import { SourceError } from './problems'
import type { SourceProblem } from './protocol'

const FRAME = /(blob:\S+?):(\d+):(\d+)\)?$/m

/** The name of each layer that has been loaded, by the address that its stack frames show. */
const authors = new Map<string, string>()

/** The innermost frame of the user's own code in an error, or in what caused it. */
function frameOf(error: unknown) {
  const { stack, cause } = Object(error)
  return FRAME.exec(String(stack)) ?? FRAME.exec(String(cause?.stack))
}

/** The name of the user's layer that threw an error. */
export const authorOf = (error: unknown) => authors.get(frameOf(error)?.[1] ?? '')

/** What was thrown and, if the user's own code threw it, where. */
export function problemOf(error: unknown): SourceProblem {
  if (error instanceof SourceError) return { message: error.message, ...error.facts }
  const { message = String(error), loc } = Object(error)
  const frame = frameOf(error)
  return {
    message: String(message),
    ...(frame ? { line: Number(frame[2]), column: Number(frame[3]) - 1 } : loc),
  }
}

/** Lets the engine check a layer. Its error names a misspelt hook, which is then looked up in the source. */
function assertHooks(layer: hooks.Middleware, source: string): void {
  try {
    hooks.createAgent({ model: mockModel(), middleware: [layer] })
  } catch (error) {
    const subject = /no hook "(\w+)"/.exec((error as Error).message)?.[1]
    if (!subject) throw error
    const definition = new RegExp(`\\b${subject}['"]?\\s*[(:=,}]`)
    const line = source.split('\n').findIndex((text) => definition.test(text)) + 1
    throw new SourceError({ code: 'unknownHook', subject, line })
  }
}

/** Runs a layer's source, and gives the middleware that it exports. It is always named `name`. */
export async function evaluate(name: string, source: string): Promise<hooks.Middleware> {
  const { toFunctionBody } = await import('./function-body')
  // On the source's first line, so that the lines of an error are those of the editor.
  const module = `export default (hooks) => { ${toFunctionBody(source)}\n}`
  const url = URL.createObjectURL(new Blob([module], { type: 'text/javascript' }))
  authors.set(url, name)
  try {
    const layer = (await import(/* @vite-ignore */ url)).default(hooks)
    if (typeof layer !== 'object' || !layer) throw new SourceError({ code: 'notMiddleware' })
    assertHooks(Object.assign(layer, { name }), source)
    return layer
  } finally {
    URL.revokeObjectURL(url)
  }
}

/** Loads a source and starts a run with it, as far as `when` and `state`. No hook is called. */
export async function probe(source: string): Promise<{ shape?: LayerShape; problem?: SourceProblem }> {
  try {
    const layer = await evaluate('probe', source)
    const starter = { name: layer.name, when: layer.when?.bind(layer), state: layer.state?.bind(layer) }
    const agent = hooks.createAgent({ model: mockModel({ script: ['Hello.'] }), middleware: [starter] })
    await agent.run('Hello', { userId: 'alice', role: 'retail' })
    const checked = ['beforeAgent', 'wrapModelCall', 'afterModel'] as const
    return { shape: { hooks: checked.filter((hook) => layer[hook]), appendOnly: !!layer.appendOnly } }
  } catch (error) {
    return { problem: problemOf(error) }
  }
}
