import './meters.css'
import { Badge, useWords } from '@stockpilot/devtools/ui'
import { secondsIn } from '@stockpilot/devtools/viewer'
import { useEffect, useState } from 'react'
import { useStack } from '../../shared/stack/store'
import { useSession } from '../session/store'
import { isCurrent, type SlidingWindow, useWindows } from '../session/windows'
import { words } from './words'

function WindowChart({ layer, userId, limit, windowMs, admitted }: SlidingWindow) {
  const t = useWords(words)
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(
      () => setNow(Date.now()),
      matchMedia('(prefers-reduced-motion)').matches ? 1000 : 100,
    )
    return () => clearInterval(timer)
  }, [])
  const ages = admitted.map((time) => Math.max(0, now - time)).filter((age) => age < windowMs)
  const isFull = ages.length >= limit
  const seconds = windowMs / 1000
  return (
    <figure className="sliding-window small" data-tone={isFull ? 'danger' : 'success'}>
      <figcaption className="row wrap">
        <span>
          <strong>{layer.id}</strong> · {userId} · {t.window(ages.length, limit, seconds)}
        </span>
        <span role="timer">
          <Badge tone={isFull ? 'danger' : 'success'}>
            {isFull ? t.nextIn(secondsIn(windowMs - (ages[0] ?? 0))) : t.open}
          </Badge>
        </span>
      </figcaption>
      <div className="row muted" aria-hidden>
        {t.ago(seconds)}
        <svg aria-hidden>
          {ages.map((age, index) => (
            <rect key={index} x={`${(1 - age / windowMs) * 99}%`} y={3} width={4} height={16} rx={2} />
          ))}
        </svg>
        {t.now}
      </div>
    </figure>
  )
}

/** The shown run's user in each `rateLimit` layer, once they have used half of it. */
export function SlidingWindows() {
  const windows = useWindows((state) => state.windows)
  const layers = useStack((state) => state.layers)
  const userId = useSession(({ shown }) => shown?.recording.start?.userId)
  const isBusy = useSession(({ task }) => !!task)
  return Object.entries(windows)
    .filter(
      ([, window]) => (isBusy || window.userId === userId) && window.admitted.length * 2 >= window.limit,
    )
    .filter(([, window]) => isCurrent(window, layers))
    .map(([key, window]) => <WindowChart key={key} {...window} />)
}
