import type { ModelCallOptions } from './answer.js'
import { OutputError } from './errors.js'
import type { Message } from './messages.js'
import type { ModelRequest, ModelResponse } from './model.js'
import { callModel } from './model-call.js'
import { describeSchema, type Parsed, parseWith, type Schema } from './schema.js'
import type { Step } from './step.js'
import { withRemoteCalls } from './transcript.js'

/** Models often fence their JSON, even when they are told not to. */
const FENCED = /^```\w*\s(.*)```$/s

async function readObject(schema: Schema, text: string): Promise<Parsed> {
  let value: unknown
  try {
    value = JSON.parse(FENCED.exec(text.trim())?.[1] ?? text)
  } catch {
    return { problem: 'it is not JSON' }
  }
  return parseWith(schema, value, 'output')
}

async function callForObject(work: Step, asked: ModelRequest, schema: Schema, options: ModelCallOptions) {
  const { run } = work
  const request: ModelRequest = { responseFormat: { type: 'json', schema: describeSchema(schema) }, ...asked }
  let correction: Message[] | undefined

  // The answer is checked as the reader would get it, since a placeholder would fail a schema for its value.
  async function vet({ text, toolCalls }: ModelResponse): Promise<void> {
    if (toolCalls.length) return
    const parsed = await readObject(schema, text)
    if (parsed.problem === undefined) {
      run.object = parsed.value
      return
    }
    correction = [
      { role: 'assistant', content: text || '(no answer)' },
      {
        role: 'user',
        content: `That answer does not fit the schema: ${parsed.problem}. Give only the JSON.`,
      },
    ]
    // The answer is dropped, and with it whatever layers added to it.
    run.answers.pop()
    throw new OutputError(parsed.problem)
  }

  const start = run.messages.length
  try {
    return await callModel(work, request, { ...options, vet })
  } catch (error) {
    if (!correction) throw error
    const { messages } = withRemoteCalls(request, work, start)
    return callModel(work, { ...request, messages: [...messages, ...correction] }, { ...options, vet })
  }
}

/** A model call of the run's. If the run has an `output` schema, an answer that fails it is asked for once more. */
export function askModel(work: Step, request: ModelRequest, options: ModelCallOptions) {
  const { output } = work.run
  return output ? callForObject(work, request, output, options) : callModel(work, request, options)
}
