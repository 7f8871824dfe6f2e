import { useEffect, useState } from 'react'

/** The whole seconds since a time, given in milliseconds since 1970, kept up to date. */
export function useSecondsSince(time: number): number {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500)
    return () => clearInterval(timer)
  }, [])
  return Math.max(0, Math.floor((now - time) / 1000))
}
