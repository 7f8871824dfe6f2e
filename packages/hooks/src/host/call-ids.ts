/**
 * Gives a call an id that no other in its response has, and adds it to `taken`. Some providers give parallel calls
 * one id, and a host pairs each result with its call by that.
 */
export function claimCallId(id: string, taken: Set<string>): string {
  const own = taken.has(id) ? `${id}_${taken.size}` : id
  taken.add(own)
  return own
}
