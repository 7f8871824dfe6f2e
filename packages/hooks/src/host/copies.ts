/** An id, a keyword or an encoded blob, as opposed to words or a number that someone wrote. */
const TOKEN = /^(?:[a-z][\w.-]*|[\w+/=.-]{24,}|)$/i

const holdsText = (value: unknown): boolean =>
  typeof value === 'string'
    ? !TOKEN.test(value)
    : typeof value === 'object' && !!value && Object.values(value).some(holdsText)

/** Providers add fields of their own to a reply. Any that holds text could spell out what a layer has changed. */
const mayBeCopy = (key: string, value: unknown) =>
  !!value && (key === 'logprobs' || (!/signature$/i.test(key) && holdsText(value)))

/** Drops the fields that hold text and fail `isSafe`. Signatures and ids stay exactly as they are. */
export const withoutCopies = <Fields extends object>(
  fields: Fields,
  isSafe: (value: unknown) => boolean = () => false,
) =>
  Object.fromEntries(
    Object.entries(fields).filter(([key, value]) => !mayBeCopy(key, value) || isSafe(value)),
  ) as Fields

/** Whether masking leaves a value alone. Masking may also restore real values, and hosts send such fields back. */
export const isUnmaskedBy = (mask: (data: unknown) => unknown) => (value: unknown) =>
  JSON.stringify(mask(value)) === JSON.stringify(value)
