import { useMutation } from '@tanstack/react-query'

/** Runs a dialog's work. If that fails, the dialog stays as typed and `failure` says why. */
export function useAction(onDone?: () => void) {
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (work: () => unknown) => void (await work()),
    onSuccess: onDone,
  })
  const failure = error && (
    <p className="notice" data-tone="danger" role="alert">
      {error.message}
    </p>
  )
  return { act: mutate, busy: isPending, failure, error }
}
