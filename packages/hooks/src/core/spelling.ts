/** A name whatever its style: `place_order` and `PlaceOrder` are both `placeorder`. */
export const plainName = (name: string) => name.replace(/[\s_$-]/g, '').toLowerCase()

/** Whether at most `slips` letters were added, dropped, changed or swapped with a neighbour. */
export function isWithinSlips(a: string, b: string, slips: number): boolean {
  if (a === b || !slips) return a === b
  let at = 0
  while (a[at] === b[at]) at++
  const restFits = (skipA: number, skipB: number) =>
    isWithinSlips(a.slice(at + skipA), b.slice(at + skipB), slips - 1)
  const isSwapped = a[at] === b[at + 1] && a[at + 1] === b[at]
  return restFits(1, 0) || restFits(0, 1) || restFits(1, 1) || (isSwapped && restFits(2, 2))
}

/** A short word is one slip from many others, as `state` is from `stats`. */
const slipsAllowedIn = ({ length }: string) => (length < 7 ? 0 : length < 8 ? 1 : 2)

/** The known word that `name` is probably a slip for. */
export const likelyMeant = (name: string, known: readonly string[]) =>
  known.find((word) => isWithinSlips(plainName(name), plainName(word), slipsAllowedIn(word)))
