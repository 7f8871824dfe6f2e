import type { SharedV4ProviderOptions } from '@ai-sdk/provider'

/** An id, a keyword or an encoded blob, as opposed to words or a number that someone wrote. */
const TOKEN = /^(?:[a-z][\w.-]*|[\w+/=.-]{24,}|)$/i

const holdsText = (value: unknown): boolean =>
  typeof value === 'string'
    ? !TOKEN.test(value)
    : typeof value === 'object' && !!value && Object.values(value).some(holdsText)

/** Changes each provider's fields. One that becomes `undefined` is left out. */
export const mapFields = (
  options: SharedV4ProviderOptions,
  change: (value: unknown, key: string) => unknown,
) =>
  Object.fromEntries(
    Object.entries(options).map(([provider, fields]) => {
      const changed = Object.entries(fields).map(([key, value]) => [key, change(value, key)])
      return [provider, Object.fromEntries(changed.filter(([, value]) => value !== undefined))]
    }),
  ) as SharedV4ProviderOptions

/** Changes the fields that hold text, and leaves signatures and ids exactly as they are. */
export const mapTextFields = (
  options: SharedV4ProviderOptions | undefined,
  change: (value: unknown) => unknown,
) =>
  options &&
  mapFields(options, (value, key) =>
    key === 'logprobs' || (!/signature$/i.test(key) && holdsText(value)) ? change(value) : value,
  )

/** For text that a layer has changed: drops the fields that could spell out what it was. */
export const withoutText = (options: SharedV4ProviderOptions | undefined) =>
  mapTextFields(options, () => undefined)
