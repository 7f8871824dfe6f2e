/** A timer that does not keep a Node process alive. */
export function backgroundTimer(callback: () => void, ms: number): ReturnType<typeof setTimeout> {
  const timer = setTimeout(callback, ms)
  ;(timer as { unref?(): void }).unref?.()
  return timer
}
