import { optionError } from '../core/errors.js'

/** A tool's name whatever its style: `place_order` and `PlaceOrder` are both `placeorder`. */
export const plainName = (name: string) => name.replace(/[\s_-]/g, '').toLowerCase()

/** Whether one letter was added, dropped, changed or swapped with its neighbour. */
function isOneSlipApart(a: string, b: string): boolean {
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  const restMatches = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB)
  const isSwapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restMatches(2, 2)
  // Another first letter makes another word, as in `getLimit` and `setLimit`.
  const isChanged = at > 0 && restMatches(1, 1)
  return restMatches(1, 0) || restMatches(0, 1) || isChanged || isSwapped
}

/** Whether a host has put its own prefix before the name, as in `broker__placeOrder`. */
const isPrefixed = (name: string, offered: string) =>
  plainName(offered.split(/__|[.:/]/).at(-1) ?? '') === plainName(name)

/**
 * Throws if a name in a layer's options is no tool's, but nearly that of a tool which the options leave out.
 * A name that is like no tool's is allowed: stacks are shared between agents, roles, browser and server.
 */
export function refuseMisspeltTools(
  layer: string,
  names: readonly string[],
  offered: readonly string[],
): void {
  const [named, existing] = [new Set(names.map(plainName)), new Set(offered.map(plainName))]
  for (const name of names) {
    if (existing.has(plainName(name))) continue
    const meant = offered.find(
      (tool) =>
        !named.has(plainName(tool)) &&
        (isOneSlipApart(plainName(name), plainName(tool)) || isPrefixed(name, tool)),
    )
    if (meant) throw optionError(layer, `there is no tool "${name}". Did you mean "${meant}"?`)
  }
}
