/** How many letters must be added, dropped or replaced to turn one word into the other. */
function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index)
  for (const letter of from) {
    const above = row
    row = [(above[0] as number) + 1]
    for (let index = 0; index < to.length; index++) {
      const replaced = (above[index] as number) + (letter === to[index] ? 0 : 1)
      row.push(Math.min(replaced, (above[index + 1] as number) + 1, (row[index] as number) + 1))
    }
  }
  return row[to.length] as number
}

const lettersOf = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, '')

/** The known name that `name` is probably a slip for: another case, or a letter or two off in a long name. */
export function likelyMeant(name: string, known: readonly string[]): string | undefined {
  const slips = (candidate: string) => (candidate.length < 7 ? 0 : candidate.length < 8 ? 1 : 2)
  return known.find((candidate) => editDistance(lettersOf(name), lettersOf(candidate)) <= slips(candidate))
}
