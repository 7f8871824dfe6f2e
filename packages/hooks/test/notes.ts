/** Collects the facts of every note that an agent's layers make. */
export function notesOf(agent) {
  const notes = []
  agent.on((event) => notes.push(...(event.details ?? [])))
  return notes
}
