export interface Output {
  write(text: string): unknown
  isTTY?: boolean
}

export interface Terminal {
  /** What relative paths start from. */
  folder: string
  stdout: Output
  stderr: Output
  env?: Record<string, string | undefined>
  /** Asks a yes-or-no question. Absent when there is nobody to answer. */
  confirm?(question: string): Promise<boolean>
  /** From this call on, Ctrl+C aborts the signal and does not end the program. */
  interruption?(): AbortSignal
}

const CLEAR_LINE = '\r\x1b[K'

/** Returns what rewrites one line of a terminal. Into a file or a pipe it writes nothing. */
export const progressOn = (output: Output) => (text: string) =>
  output.isTTY && output.write(CLEAR_LINE + text)
