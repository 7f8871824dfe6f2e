const pieces = (text: string) => text.match(/.{1,3}/gsu) ?? []

function blockEvents(block, index) {
  const delta = (delta) => ({ type: 'content_block_delta', index, delta })
  const { text, thinking, signature, input, citations } = block
  const start = {
    ...block,
    ...(text && { text: '' }),
    ...(citations && { citations: [] }),
    ...(thinking && { thinking: '', signature: '' }),
    ...(input && { input: {} }),
  }
  return [
    { type: 'content_block_start', index, content_block: start },
    ...(citations ?? []).map((citation) => delta({ type: 'citations_delta', citation })),
    ...pieces(text ?? '').map((text) => delta({ type: 'text_delta', text })),
    ...pieces(thinking ?? '').map((thinking) => delta({ type: 'thinking_delta', thinking })),
    ...(thinking ? [delta({ type: 'signature_delta', signature })] : []),
    ...pieces(JSON.stringify(input) ?? '').map((json) =>
      delta({ type: 'input_json_delta', partial_json: json }),
    ),
    { type: 'content_block_stop', index },
  ]
}

/** An answer of Anthropic's Messages API with these content blocks, streamed or not as the client asks. */
export function anthropicTurn(content, more = {}) {
  const stop_reason = content.at(-1)?.type === 'tool_use' ? 'tool_use' : 'end_turn'
  const head = { id: 'msg_1', type: 'message', role: 'assistant', model: 'claude' }
  const usage = { input_tokens: 10, cache_read_input_tokens: 4, output_tokens: 5 }
  const ending = { stop_reason, stop_sequence: null, ...more }
  return {
    json: { ...head, content, ...ending, usage },
    events: [
      { type: 'message_start', message: { ...head, content: [], usage: { ...usage, output_tokens: 1 } } },
      ...content.flatMap(blockEvents),
      { type: 'message_delta', delta: ending, usage: { output_tokens: 5 } },
      { type: 'message_stop' },
    ],
  }
}

function itemEvents(item, output_index) {
  const at = { item_id: item.id, output_index }
  const { content, summary, arguments: json } = item
  const start = {
    ...item,
    ...(content && { content: [] }),
    ...(summary && { summary: [] }),
    ...(json && { arguments: '' }),
  }
  const partEvents = (part, index, partName, textName) => [
    { type: `response.${partName}.added`, ...at, ...index, part: { ...part, text: '' } },
    ...pieces(part.text).map((delta) => ({ type: `response.${textName}.delta`, ...at, ...index, delta })),
    { type: `response.${textName}.done`, ...at, ...index, text: part.text },
    { type: `response.${partName}.done`, ...at, ...index, part },
  ]
  return [
    { type: 'response.output_item.added', output_index, item: start },
    ...(summary ?? []).flatMap((part, summary_index) =>
      partEvents(part, { summary_index }, 'reasoning_summary_part', 'reasoning_summary_text'),
    ),
    ...(content ?? []).flatMap((part, content_index) =>
      partEvents(part, { content_index }, 'content_part', 'output_text'),
    ),
    ...pieces(json ?? '').map((delta) => ({ type: 'response.function_call_arguments.delta', ...at, delta })),
    { type: 'response.output_item.done', output_index, item },
  ]
}

/** An answer of OpenAI's Responses API with these output items, streamed or not as the client asks. */
export function responsesTurn(output, more = {}) {
  const head = { id: 'resp_1', object: 'response', created_at: 1767225600, model: 'gpt-5' }
  const usage = { input_tokens: 10, input_tokens_details: { cached_tokens: 4 }, output_tokens: 5 }
  const response = { ...head, status: 'completed', output, usage, ...more }
  return {
    json: response,
    events: [
      { type: 'response.created', response: { ...head, status: 'in_progress', output: [] } },
      ...output.flatMap(itemEvents),
      { type: `response.${response.status}`, response },
    ],
  }
}

export const outputItems = {
  message: (text) => ({
    type: 'message',
    id: 'msg_1',
    role: 'assistant',
    status: 'completed',
    content: [{ type: 'output_text', text, annotations: [] }],
  }),
  reasoning: (...texts) => ({
    type: 'reasoning',
    id: 'rs_1',
    summary: texts.map((text) => ({ type: 'summary_text', text })),
  }),
  call: (name, input, id = name) => ({
    type: 'function_call',
    id: `fc_${id}`,
    call_id: id,
    name,
    arguments: JSON.stringify(input),
    status: 'completed',
  }),
}

/** A turn's stream up to the first event that matches, and then `ending`. */
export const brokenOff = ({ events }, isLast, ...ending) => ({
  events: [...events.slice(0, events.findIndex(isLast) + 1), ...ending],
})
