import * as v from 'valibot'

export const groundingOptions = v.strictObject({
  /**
   * What an untraced figure leads to, besides the flag. `warn`, the default, names it in a closing line, and `flag`
   * adds nothing. `block` refuses the answer, and `retry` asks the model once more, then warns; both hold the stream.
   */
  action: v.optional(v.picklist(['warn', 'flag', 'block', 'retry']), 'warn'),
})

export type GroundingOptions = v.InferInput<typeof groundingOptions>
