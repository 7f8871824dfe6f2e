import { useEffect, useRef } from 'react'

/**
 * Takes the focus from a layer's button to the form that it opened, which lies dozens of Tabs away, and
 * takes it back on Escape. Spread the result on the form.
 */
export function useFocusTrip(layerId: string) {
  const ref = useRef<HTMLFieldSetElement>(null)
  const opener = useRef<HTMLElement>(undefined)
  useEffect(() => {
    const focused = document.activeElement
    if (!(focused instanceof HTMLElement) || focused.dataset.opensOptions !== layerId) return
    opener.current = focused
    ref.current?.focus({ preventScroll: true })
  }, [layerId])
  const onKeyDown = (event: React.KeyboardEvent) => {
    if (event.key === 'Escape' && !event.nativeEvent.isComposing) opener.current?.focus()
  }
  return { ref, tabIndex: -1, onKeyDown }
}
