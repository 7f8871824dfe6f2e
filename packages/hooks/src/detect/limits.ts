import { MiddlewareError } from '../core/errors.js'

const MAX_LENGTH = 5_000_000
const MAX_DEPTH = 100

const refuse = (problem: string) =>
  new MiddlewareError(`Cannot scan for personal data: ${problem}.`, {
    code: 'input_too_large',
    httpStatus: 413,
    refusal: true,
    userMessage: { zh: '内容过大，无法处理。', en: 'The content is too large to process.' },
  })

export function checkSize(text: string): string {
  if (text.length > MAX_LENGTH) throw refuse(`a text is over ${MAX_LENGTH} characters`)
  return text
}

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw refuse(`the data is cyclic, or nested over ${MAX_DEPTH} deep`)
}
