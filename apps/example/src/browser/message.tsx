import { APPROVAL_TOOL, textOf } from '@stockpilot/hooks'
import type { ChatMessage, ToolActivity } from '@stockpilot/hooks/react'
import { words } from './words.js'

const MARKS = { running: '…', done: '✓', failed: '!' }

export function ToolChip({ name, status }: Pick<ToolActivity, 'name' | 'status'>) {
  return (
    <span className={`chip ${status}`}>
      {MARKS[status]} {words.labels[name] ?? name}
    </span>
  )
}

export function MessageView({ message, sent }: { message: ChatMessage; sent: ReadonlyMap<string, string> }) {
  // The order's own chip follows, and says what came of the request.
  if (message.role === 'tool' && message.name === APPROVAL_TOOL) return null
  if (message.role === 'tool')
    return <ToolChip name={message.name ?? ''} status={message.isError ? 'failed' : 'done'} />
  const text = textOf(message)
  if (message.role !== 'user') return text && <p className="answer">{text}</p>
  return (
    <div className="question">
      <p>{text}</p>
      {sent.has(text) && (
        <small>
          {words.sent}
          <samp>{sent.get(text)}</samp>
        </small>
      )}
    </div>
  )
}
