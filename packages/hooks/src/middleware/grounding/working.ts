import type { Figure } from '../../text/figures.js'

/** A calculation that the answer writes out, or a part of one. */
export interface Step {
  figures: Figure[]
  /** It only adds and subtracts, so its result has no rounding to forgive. */
  isExact: boolean
  compute(read: (figure: Figure) => number): number
}

/** How operators and brackets are written in prose, Markdown and LaTeX. The last leaves only those. */
const SPELLINGS: [RegExp, string][] = [
  [/\\(?:left|right|[dt]?frac)|\b(?:USD|CNY|RMB|HKD|shares?|days?|per share)\b|[美港]?元|[股$]/g, ''],
  [/[(（][^()（）=\n]*\p{L}[^()（）=\n]*[)）]/gu, ''],
  [/\}\s*\{/g, ')/('],
  [/[[{（]/g, '('],
  [/[\]}）]/g, ')'],
  [/\\times|\\cdot|[×·]|\bx\b|\btimes\b|multiplied by|乘以?/g, '*'],
  [/\\div|÷|divided by|除以/g, '/'],
  [/\bplus\b|加上?|＋/g, '+'],
  [/\bminus\b|\bless\b|[减減]去?|[−–－]/g, '-'],
  [/ +/g, ''],
  [/[^-+*/^()]+/g, ';'],
]

interface Operator {
  rank: number
  apply(a: number, b: number): number
}

const OPERATORS: Record<string, Operator> = {
  '+': { rank: 1, apply: (a, b) => a + b },
  '-': { rank: 1, apply: (a, b) => a - b },
  '*': { rank: 2, apply: (a, b) => a * b },
  '/': { rank: 2, apply: (a, b) => a / b },
  '^': { rank: 3, apply: (a, b) => a ** b },
}

const stepOf = (a: Step, { rank, apply }: Operator, b: Step): Step => ({
  figures: [...a.figures, ...b.figures],
  isExact: a.isExact && b.isExact && rank === 1,
  compute: (read) => apply(a.compute(read), b.compute(read)),
})

/** Longer working is read in pieces, which bounds the depth of the parser. */
const MAX_TOKENS = 200

type Token = Figure | string

const symbolsOf = (gap: string) => [
  ...SPELLINGS.reduce((text, [form, symbol]) => text.replace(form, symbol), gap),
]

/** Reads what it can from the start of `tokens`, and adds each operation to `steps`. Brackets need not close. */
function parse(tokens: Token[], steps: Step[]): void {
  function operand(): Step | undefined {
    const token = tokens.shift()
    if (typeof token === 'object') return { figures: [token], isExact: true, compute: (read) => read(token) }
    if (token === '-' || token === '+') {
      const inner = operand()
      return inner && token === '-' ? { ...inner, compute: (read) => -inner.compute(read) } : inner
    }
    if (token !== '(') return
    const inner = expression(1)
    if (tokens[0] === ')') tokens.shift()
    return inner
  }

  function expression(rank: number): Step | undefined {
    let left = operand()
    let factor: Step | undefined
    while (left) {
      const operator = typeof tokens[0] === 'string' ? OPERATORS[tokens[0]] : undefined
      if (!operator || operator.rank < rank) break
      tokens.shift()
      const [a, b] = [left, expression(operator.rank + 1)]
      if (!b) break
      left = stepOf(a, operator, b)
      steps.push(left)
      // The next line of "365 × a / b" may have divided first.
      if (factor && operator === OPERATORS['/']) steps.push(stepOf(factor, operator, b))
      factor = operator === OPERATORS['*'] ? b : undefined
    }
    return left
  }

  while (tokens.length) expression(1)
}

/** Every calculation in a text, and each of its steps. */
export function workingIn(text: string, figures: Figure[]): Step[] {
  const steps: Step[] = []
  let tokens: Token[] = []
  let end = 0
  for (const figure of figures) {
    const gap = text.slice(end, figure.start)
    // "10-15%" is a range, unless it is said to equal something.
    const isRange = /^[-–]$/.test(gap) && !/^[^\n，。]*[=≈]/.test(text.slice(figure.end, figure.end + 80))
    for (const token of [...(isRange ? ';' : symbolsOf(gap.slice(-120))), figure]) {
      if (token !== ';') tokens.push(token)
      if (token !== ';' && tokens.length < MAX_TOKENS) continue
      parse(tokens, steps)
      tokens = []
    }
    end = figure.end
  }
  parse(tokens, steps)
  return steps
}
