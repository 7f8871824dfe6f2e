import { parseStack, type StackJson } from '@stockpilot/hooks/stack'
import { loadForReview } from '../run/load.js'
import { checkFileSize } from './read-suite.js'

/** Reads a stack's JSON file, and checks that a review can run it. The error names the layer and the option. */
export async function readStack(bytes: Uint8Array): Promise<StackJson> {
  checkFileSize(bytes.length)
  const stack = parseStack(bytes.length ? (await import('./decode.js')).decode(bytes).text : '')
  loadForReview(stack)
  return stack
}
