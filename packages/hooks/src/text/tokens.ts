/** A rough token count: one for each Chinese character, and one for every four of other scripts. */
export function estimateTokens(text: string): number {
  let quarters = 0
  for (let index = 0; index < text.length; index++) quarters += text.charCodeAt(index) < 0x2e80 ? 1 : 4
  return Math.ceil(quarters / 4)
}
