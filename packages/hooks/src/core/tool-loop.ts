import { type Awaitable, allOnceSettled } from './async.js'
import { MiddlewareError } from './errors.js'
import type { ToolCall } from './messages.js'
import type { ModelResponse } from './model.js'

/** The most model calls in one tool loop, unless the app says otherwise. */
export const MAX_STEPS = 20

export interface ToolLoop<Handed> {
  maxSteps: number
  /** Calls the model with the conversation as it stands. `step` counts from 1. */
  ask(step: number): Awaitable<ModelResponse>
  /**
   * Takes one call of a response through the stack. It gives nothing once the call has its result. For a call
   * that someone else must run or approve, it gives whatever the caller needs to hand the call over.
   */
  dispatch(call: ToolCall, place: { step: number; index: number; count: number }): Promise<Handed | void>
}

/** Asks the model and runs the tools that it calls, until it answers or a call is handed over. */
export async function runToolLoop<Handed = never>(
  loop: ToolLoop<Handed>,
): Promise<{ response: ModelResponse; handedOver: Handed[] }> {
  for (let step = 1; ; step++) {
    const response = await loop.ask(step)
    if (!response.toolCalls.length) return { response, handedOver: [] }
    if (step >= loop.maxSteps)
      throw new MiddlewareError(`No answer after maxSteps (${loop.maxSteps}).`, { code: 'max_steps' })
    // Every call settles before one's failure ends the run, so that an order that was placed is on record.
    const dispatched = await allOnceSettled(
      response.toolCalls.map(async (call, index, all) =>
        loop.dispatch(call, { step, index, count: all.length }),
      ),
    )
    const handedOver = dispatched.filter((handed): handed is Awaited<Handed> => handed !== undefined)
    if (handedOver.length) return { response, handedOver }
  }
}
