import { QueryClient } from '@tanstack/react-query'

// Everything is read from this device, so being offline is no reason to pause, and a failure will not mend itself.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { networkMode: 'always', retry: false }, mutations: { networkMode: 'always' } },
})
