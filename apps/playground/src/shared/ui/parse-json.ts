/** The value in a JSON text, or `undefined`, which JSON cannot hold, if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
