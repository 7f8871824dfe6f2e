import { useEffect, useState } from 'react'
import { words } from './words.js'

const COUNT_AFTER_SECONDS = 3
const HINT_AFTER_SECONDS = 10

/** Shows how long nothing has come. Give it a new `key` when something does. */
export function Waiting({ isAnswering }: { isAnswering: boolean }) {
  const [seconds, setSeconds] = useState(0)
  useEffect(() => {
    const start = Date.now()
    const timer = setInterval(() => setSeconds(Math.round((Date.now() - start) / 1000)), 1000)
    return () => clearInterval(timer)
  }, [])
  const isLate = seconds >= COUNT_AFTER_SECONDS
  if (isAnswering && !isLate) return null
  return (
    <p className="waiting">
      <span>
        {words.waiting} {isLate && <span role="timer">{words.seconds(seconds)}</span>}
      </span>
      {seconds >= HINT_AFTER_SECONDS && <small>{words.slow}</small>}
    </p>
  )
}
