import { optionError } from '../core/errors.js'
import { isWithinSlips, plainName } from '../core/spelling.js'

export { plainName }

/** Whether a layer's options name a tool, in any style. */
export const isNamed = (tool: string, names: readonly string[]) =>
  names.some((name) => plainName(name) === plainName(tool))

/** Two slips or another first letter make another tool, as in `replaceOrder` and `setLimit`. */
const isSlipOf = (name: string, offered: string) =>
  isWithinSlips(name, offered, 1) && name.slice(1) !== offered.slice(1)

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
        !named.has(plainName(tool)) && (isSlipOf(plainName(name), plainName(tool)) || isPrefixed(name, tool)),
    )
    if (meant) throw optionError(layer, `there is no tool "${name}". Did you mean "${meant}"?`)
  }
}
