/** A piece of a request, response or tool call, as text to show and to compare. */
export interface Block {
  /** A message's role, or the name of a field. */
  label: string
  /** The tool that a result came from. */
  tool?: string
  text: string
}

// Values come from users' layers and from imported files, so no shape is taken on trust.
export const fieldsOf = (value: unknown): Record<string, unknown> => Object(value)

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

export const asText = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '')

function callText(call: unknown): string {
  const { name, input } = fieldsOf(call)
  return `${asText(name)}(${asText(input)})`
}

function partText(part: unknown): string {
  const { type, text } = fieldsOf(part)
  return text === undefined ? `<${asText(type)}>` : asText(text)
}

function messageBlock(message: unknown): Block {
  const { role, name, content, toolCalls, isContext } = fieldsOf(message)
  const texts = Array.isArray(content) ? content.map(partText) : [asText(content)]
  return {
    label: isContext ? 'context' : asText(role),
    ...(typeof name === 'string' && { tool: name }),
    text: [...texts, ...listOf(toolCalls).map(callText)].filter(Boolean).join('\n'),
  }
}

/** The messages of a request, or of a list of messages. */
export const messageBlocks = (value: unknown): Block[] =>
  listOf(Array.isArray(value) ? value : fieldsOf(value).messages).map(messageBlock)

export const newestQuestion = (value: unknown): string =>
  messageBlocks(value).findLast((block) => block.label === 'user')?.text ?? ''

/** All that the user wrote since the last answer, as guards read it. */
export function wholeQuestion(value: unknown): string {
  const blocks = messageBlocks(value)
  const upToQuestion = blocks.slice(0, blocks.findLastIndex(({ label }) => label === 'user') + 1)
  const answered = upToQuestion.findLastIndex(
    ({ label, text }) => label === 'tool' || (label === 'assistant' && text),
  )
  const asked = upToQuestion.slice(answered + 1).filter(({ label }) => label === 'user')
  return asked.map(({ text }) => text).join('\n')
}

/** A stretch of a text, and the rest on either side. */
export interface Excerpt {
  before: string
  quote: string
  after: string
}

/** The stretch that a note's offsets point to. Masking moves the text, so after a mask they may no longer fit. */
export function excerptOf(text: unknown, start: unknown, end: unknown): Excerpt | undefined {
  if (typeof text !== 'string' || typeof start !== 'number' || typeof end !== 'number') return
  if (end > text.length || /\[[A-Z_]+\]/.test(text.slice(0, end))) return
  return { before: text.slice(0, start), quote: text.slice(start, end), after: text.slice(end) }
}

/** What matters in any value that a hook takes or gives. */
export function blocksOf(value: unknown): Block[] {
  if (value === undefined) return []
  if (typeof value === 'string') return [{ label: 'text', text: value }]
  const { model, messages, tools, text, reasoning, toolCalls, name, input, output, ...rest } = fieldsOf(value)
  const field = (label: string, content: unknown) => (content ? [{ label, text: asText(content) }] : [])
  if (model && messages) {
    const toolNames = listOf(tools).map((tool) => asText(fieldsOf(tool).name))
    return [
      ...messageBlocks(value),
      ...field('model', fieldsOf(model).id),
      ...field('tools', toolNames.join(', ')),
      ...Object.entries(rest).map(([label, setting]) => ({ label, text: asText(setting) })),
    ]
  }
  if (text !== undefined) {
    const calls = listOf(toolCalls).flatMap((call) => field('call', callText(call)))
    return [...field('reasoning', reasoning), ...field('text', text), ...calls]
  }
  if (input !== undefined && name) return field('call', callText(value))
  return output === undefined ? field('data', value) : field('result', asText(output))
}
