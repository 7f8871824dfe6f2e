import { type RefObject, useLayoutEffect, useState } from 'react'
import { WHOLE_WIDTH } from './axis'

/** The window moves in steps of this many pixels, so that a little scrolling redraws nothing. */
const PAGE = 64

/** The width of a scrolling element, and the stretch of its content to draw: what is in view and a little more. */
export function useViewport(ref: RefObject<HTMLElement | null>) {
  const [width, setWidth] = useState(600)
  const [page, setPage] = useState(0)
  useLayoutEffect(() => {
    const element = ref.current
    if (!element) return
    const measure = () => setWidth(element.clientWidth || 600)
    const locate = () => setPage(Math.floor(element.scrollLeft / PAGE))
    const observer = new ResizeObserver(measure)
    measure()
    observer.observe(element)
    element.addEventListener('scroll', locate, { passive: true })
    return () => {
      observer.disconnect()
      element.removeEventListener('scroll', locate)
    }
  }, [ref])
  // A run that is only a little too wide is drawn whole, so that a search of the page finds all its hooks.
  const between = (contentWidth: number) =>
    contentWidth <= WHOLE_WIDTH
      ? { from: 0, to: contentWidth }
      : { from: Math.max(0, (page - 1) * PAGE), to: Math.min(contentWidth, (page + 2) * PAGE + width) }
  return { width, between }
}
