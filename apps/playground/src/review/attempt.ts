import { toastError } from '../shared/ui/toast'

/** Tells the user if work that nothing waits for fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: Error) => toastError(error.message))
}
