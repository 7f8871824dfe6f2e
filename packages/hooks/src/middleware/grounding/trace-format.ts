/** Which text a figure stands in. */
export interface Origin {
  /**
   * `tool` and `user`: the run's `messages[index]`. `context`: `context[index]`. `prompt`: the request's
   * `messages[index]`, such as the system prompt. `answer`: the text that was checked.
   */
  from: 'tool' | 'user' | 'context' | 'prompt' | 'answer'
  index: number
  /** The name of the tool. */
  tool?: string
}

/** Where a figure stands. */
export interface FigureSource extends Origin {
  start: number
  end: number
}

/** `expression` is working that the answer shows. */
export type Operation =
  'sum' | 'difference' | 'product' | 'ratio' | 'change' | 'average' | 'compound' | 'expression'

export type Finding =
  | { status: 'quoted'; source: FigureSource }
  | { status: 'derived'; operation: Operation; operands: FigureSource[] }
  /** `nearest` is a figure that it may misquote: one digit differs, or two are swapped. */
  | { status: 'untraced'; nearest?: FigureSource }

/** A figure of the answer, by its offsets, and what explains it. */
export type FigureTrace = { start: number; end: number } & Finding
