import type { MouseEvent } from 'react'
import { toastError } from '../shared/ui/toast'

/**
 * A click handler for a row's button, which tells the user if its work fails. The click may take the row out
 * of the list and put the next one under the pointer, so the second half of a double click does nothing.
 */
export const attempt = (work: () => unknown) => async (event: MouseEvent) => {
  if (event.detail > 1) return
  try {
    await work()
  } catch (error) {
    toastError((error as Error).message)
  }
}
