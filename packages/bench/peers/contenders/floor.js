import compose from 'koa-compose'

/** The least that an onion around a stream can cost: no filters, no abort, no reader to hand chunks to. */
export function stream({ chunks, layers }) {
  async function* model() {
    for (const text of chunks) yield { type: 'text', text }
  }
  const onion = compose(Array.from({ length: layers }, () => (_, next) => next()))
  return async () => {
    const ctx = { text: '' }
    await onion(ctx, async () => {
      for await (const part of model()) ctx.text += part.text
    })
    return ctx.text
  }
}

export const run = stream
