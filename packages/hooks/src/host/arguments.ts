import type { ToolCall } from '../core/messages.js'

/** Reads a call's arguments as a model wrote them. */
export function parseArguments(text: string): Pick<ToolCall, 'input' | 'problem'> {
  try {
    // Models send an empty string for a tool that takes no arguments.
    return { input: JSON.parse(text.trim() || '{}') }
  } catch {
    return { input: text, problem: 'Invalid input: the arguments are not valid JSON. Send the call again.' }
  }
}
