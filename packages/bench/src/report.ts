/** Prints a Markdown table, padded to read well in a terminal too. */
export function printTable(title: string, rows: readonly (readonly string[])[]): void {
  const [head = [], ...body] = rows
  const widths = head.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)))
  const line = (cells: readonly string[]) =>
    `| ${widths.map((width, column) => (cells[column] ?? '').padEnd(width)).join(' | ')} |`
  console.log(
    [`\n## ${title}\n`, ...[head, widths.map((width) => '-'.repeat(width)), ...body].map(line)].join('\n'),
  )
}

/** The word for a target. A miss also makes the command exit with 1. */
export function verdict(met: boolean): string {
  if (!met) process.exitCode = 1
  return met ? 'met' : 'MISSED'
}

export const times = (ratio: number): string => `${Number(ratio.toPrecision(ratio < 10 ? 2 : 3))}x`

/** Shows what is being measured, on a terminal only. */
export function progress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\x1b[2K${text}\r`)
}
