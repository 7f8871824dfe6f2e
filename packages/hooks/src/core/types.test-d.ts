// Checked by the compiler, and never run.
import { expectTypeOf } from 'vitest'
import { z } from 'zod'
import { type Agent, defineMiddleware, defineTool } from './index.js'

defineMiddleware({
  name: 'count',
  state: () => ({ calls: 0 }),
  beforeModel(_, ctx) {
    expectTypeOf(ctx.state).toEqualTypeOf<{ calls: number }>()
  },
})

defineMiddleware({
  name: 'stateless',
  beforeAgent(ctx) {
    expectTypeOf(ctx.state).toEqualTypeOf<undefined>()
  },
})

defineTool({
  description: 'Places an order.',
  inputSchema: z.object({ symbol: z.string(), lots: z.string().transform(Number) }),
  execute(input) {
    expectTypeOf(input).toEqualTypeOf<{ symbol: string; lots: number }>()
  },
})

export async function output(agent: Agent) {
  const output = z.object({ price: z.number() })
  expectTypeOf((await agent.run('q', { output })).object).toEqualTypeOf<{ price: number }>()
  expectTypeOf((await agent.run('q', { output: { type: 'object' } })).object).toBeUnknown()
  expectTypeOf((await agent.run('q')).object).toBeUnknown()
  for await (const part of agent.stream('q', { output }))
    if (part.type === 'finish') expectTypeOf(part.result.object).toEqualTypeOf<{ price: number }>()
}
