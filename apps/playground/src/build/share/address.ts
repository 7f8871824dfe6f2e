import { useStack } from '../../shared/stack/store'

export const clearAddress = () => history.replaceState(null, '', location.pathname + location.search)

/** Puts a link in the address bar until the stack changes. Marked as opened, it replaces no stack on a reload. */
export function showAddress(fragment: string): void {
  history.replaceState({ opened: true }, '', fragment)
  const unsubscribe = useStack.subscribe(() => {
    unsubscribe()
    clearAddress()
  })
}
