import type { ApprovalDecision, ApprovalRequest } from '@stockpilot/hooks'
import { type SyntheticEvent, useId, useState } from 'react'
import { words } from './words.js'

interface Order {
  symbol: string
  side?: 'buy' | 'sell'
  qty: number
}

interface OrderCardProps {
  request: ApprovalRequest
  onDecide(decision: ApprovalDecision): void
}

/** The order that the server is holding back, exactly as it would be placed. */
export function OrderCard({ request, onDecide }: OrderCardProps) {
  const order = request.input as Order
  const [qty, setQty] = useState(String(order.qty))
  const id = useId()

  function submit(event: SyntheticEvent) {
    event.preventDefault()
    onDecide(Number(qty) === order.qty || { decision: 'edit', input: { ...order, qty: Number(qty) } })
  }

  return (
    <form className="order" aria-label={words.order.title} onSubmit={submit}>
      <h2>{words.order.title}</h2>
      <dl>
        <div>
          <dt>{words.order.side}</dt>
          <dd>{words.order[order.side ?? 'buy']}</dd>
        </div>
        <div>
          <dt>{words.order.symbol}</dt>
          <dd>{order.symbol}</dd>
        </div>
        <div>
          <dt>
            <label htmlFor={id}>{words.order.qty}</label>
          </dt>
          <dd>
            <input
              id={id}
              type="number"
              required
              value={qty}
              onChange={(event) => setQty(event.target.value)}
            />
          </dd>
        </div>
      </dl>
      {request.problem && (
        <p role="alert">
          {words.order.invalid}
          <small>{request.problem}</small>
        </p>
      )}
      <div className="choices">
        <button type="button" onClick={() => onDecide(false)}>
          {words.order.reject}
        </button>
        <button type="submit">{words.order.approve}</button>
      </div>
    </form>
  )
}
