const FENCE = /^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})(.*)/

/** Follows Markdown's fenced code blocks. */
export class CodeReader {
  /** The marks that opened the block that the text is in, which also close it. */
  fence: string | undefined
  #line = ''

  read(text: string): void {
    const lines = text.split('\n')
    lines[0] = this.#line + lines[0]
    this.#line = lines.pop() as string
    for (const line of lines) {
      const [, marks, rest] = FENCE.exec(line) ?? []
      if (!this.fence) this.fence = marks
      else if (marks?.startsWith(this.fence) && !rest?.trim()) this.fence = undefined
    }
  }
}
