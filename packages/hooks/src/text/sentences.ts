import type { TextFilter } from '../core/middleware.js'

/** The characters that can end a sentence, or open or close a quotation. */
const isMark = (code: number) =>
  code < 0x40
    ? code === 0x2e || code === 0x0a || code === 0x22 || code === 0x21 || code === 0x3f
    : code > 0x2000 && (code < 0x3010 || code > 0xff00) && '“”「」。！？'.includes(String.fromCharCode(code))

/** A full stop that ends nothing: after a list's number, an initial or a common abbreviation. */
const FALSE_STOP = /(^[\s#*>-]*\d{1,2}|\.[a-z]|\b(vs|inc|corp|ltd|co|mrs?|ms|dr|approx|est))\.$/i
const LONGEST_FALSE_STOP = 12

export interface SentenceCutter {
  push(chunk: string): void
  /** Hands over the last sentence, which no mark has ended. */
  end(): void
}

/**
 * Cuts a stream into sentences, at the same places for every chunking, and drops no character. A sentence ends
 * at a line break, and outside quotation marks at `。！？!?` or at the space after a full stop.
 */
export function sentenceCutter(onSentence: (sentence: string, start: number) => void): SentenceCutter {
  let held = ''
  let start = 0
  let isQuoted = false
  /** The line has a JSON field, so its straight quotation marks quote nobody. */
  let isData = false
  /** The mark just read, if the next character decides what it means. */
  let pending: 'stop' | 'quote' | undefined

  function emit(sentence: string) {
    held = ''
    isQuoted = false
    start += sentence.length
    onSentence(sentence, start - sentence.length)
  }

  /** Follows quotations, and tells whether a sentence may end at this character. */
  function read(char: string): boolean {
    const before = pending
    pending = undefined
    if (char === '\n') {
      isData = false
      return true
    }
    if (char === '.') pending = 'stop'
    else if (char === '"' || char === '”' || char === '」') {
      isQuoted = char === '"' && !isQuoted && !isData
      pending = before === 'stop' ? 'stop' : 'quote'
    } else if (char === '“' || char === '「') isQuoted = true
    else if (char === ':') isData ||= before === 'quote'
    else return !isQuoted && ('。！？!?'.includes(char) || (char === ' ' && before === 'stop'))
    return false
  }

  return {
    push(chunk) {
      let from = 0
      // On chunks of a few characters, this loop is several times quicker than a pattern.
      for (let index = 0; index < chunk.length; index++) {
        if (!pending && !isMark(chunk.charCodeAt(index))) continue
        const char = chunk.charAt(index)
        if (!read(char)) continue
        const sentence = held + chunk.slice(from, index + 1)
        if (char === ' ' && hasFalseStop(sentence)) continue
        from = index + 1
        emit(sentence)
      }
      held += from ? chunk.slice(from) : chunk
    },
    end() {
      if (held) emit(held)
    },
  }
}

/** A sentence this long ends at any full stop, so that a run of abbreviations is not read again and again. */
const LONG_SENTENCE = 2000

const hasFalseStop = (sentence: string) =>
  sentence.length < LONG_SENTENCE && FALSE_STOP.test(sentence.slice(-LONGEST_FALSE_STOP, -1))

/** Cuts a whole text as {@link sentenceCutter} cuts a stream. */
export function forEachSentence(text: string, onSentence: (sentence: string, start: number) => void): void {
  const cutter = sentenceCutter(onSentence)
  cutter.push(text)
  cutter.end()
}

/**
 * Makes a `filterText` filter that holds each sentence until `judge` has seen it. The judge returns nothing to let
 * the sentence through, other text to replace it (`''` drops it), or throws to end the run. A sentence comes with
 * its closing mark and the space or line break that ended it; `start` is its offset in the stream.
 *
 * @example
 * filterText: () => sentenceFilter((sentence) => (sentence.includes('Acme') ? '' : undefined))
 */
export function sentenceFilter(
  judge: (sentence: string, place: { start: number }) => string | void,
): TextFilter {
  let cleared = ''
  let failure: { error: unknown } | undefined
  const cutter = sentenceCutter((sentence, start) => {
    if (failure) return
    try {
      cleared += judge(sentence, { start }) ?? sentence
    } catch (error) {
      failure = { error }
    }
  })
  return {
    push(chunk) {
      cutter.push(chunk)
      const text = cleared
      cleared = ''
      // The sentences before a refused one go out first, so the reader gets the same for every chunking.
      if (failure && !text) throw failure.error
      return text
    },
    flush() {
      cutter.end()
      if (failure) throw failure.error
      return cleared
    },
  }
}
