/** Layers to start from, each showing one hook. */
export const TEMPLATES = {
  rewrite: `import { defineMiddleware } from '@stockpilot/hooks'

export default defineMiddleware({
  beforeModel(request, ctx) {
    ctx.note('Asked the model to be brief.')
    const rule = { role: 'system', content: 'Answer in one sentence.' }
    return { ...request, messages: [rule, ...request.messages] }
  },
})
`,
  refuse: `import { defineMiddleware, GuardrailError } from '@stockpilot/hooks'

export default defineMiddleware({
  beforeAgent(ctx) {
    if (!/bitcoin|比特币/i.test(ctx.question)) return
    ctx.note('The question is about crypto.')
    throw new GuardrailError('Off topic.', {
      userMessage: { en: 'I only cover stocks.', zh: '我只回答股票问题。' },
    })
  },
})
`,
  filter: `import { defineMiddleware } from '@stockpilot/hooks'

export default defineMiddleware({
  filterText() {
    // A number may be split across chunks, so digits at the end wait for the next one.
    let held = ''
    const bracket = (text) => text.replace(/\\d+(\\.\\d+)?/g, '⟨$&⟩')
    return {
      push(chunk) {
        const text = held + chunk
        held = /[\\d.]*$/.exec(text)[0]
        return bracket(text.slice(0, text.length - held.length))
      },
      flush: () => bracket(held),
    }
  },
})
`,
  wrap: `import { defineMiddleware } from '@stockpilot/hooks'

export default defineMiddleware({
  state: () => ({ calls: 0 }),
  async wrapToolCall(call, next, ctx) {
    if (call.name === 'placeOrder') return { output: 'Trading is closed.', isError: true }
    const result = await next(call)
    ctx.note(\`Let tool call \${++ctx.state.calls} through.\`)
    return result
  },
})
`,
}
