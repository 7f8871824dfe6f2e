import type { ToolCall } from '../core/messages.js'

/** In valid JSON, a string or a number. */
const LITERAL = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi

/** `JSON.parse` would round a long order number to another order's. As a string it keeps its digits. */
const quoteIfRounded = (literal: string) =>
  /^-?\d{16,}$/.test(literal) && String(Number(literal)) !== literal ? `"${literal}"` : literal

/** Reads a call's arguments as a model wrote them. */
export function parseArguments(text: string): Pick<ToolCall, 'input' | 'problem'> {
  try {
    // Models send an empty string for a tool that takes no arguments.
    const input = JSON.parse(text.trim() || '{}')
    return { input: /\d{16}/.test(text) ? JSON.parse(text.replace(LITERAL, quoteIfRounded)) : input }
  } catch {
    return { input: text, problem: 'Invalid input: the arguments are not valid JSON. Send the call again.' }
  }
}
