import type { SharedV4ProviderOptions } from '@ai-sdk/provider'
import { withoutCopies } from '../../host/copies.js'

type Options = SharedV4ProviderOptions | undefined

export const mapProviders = (options: Options, change: (fields: object) => object) =>
  options &&
  (Object.fromEntries(Object.entries(options).map(([name, fields]) => [name, change(fields)])) as Options)

/** Drops the named fields of every provider. */
export const withoutFields = (options: Options, names: string[]) =>
  mapProviders(options, (fields) =>
    Object.fromEntries(Object.entries(fields).filter(([key]) => !names.includes(key))),
  )

/** Drops every provider's fields that hold text, unless they pass `isSafe`. */
export const withoutText = (options: Options, isSafe?: (value: unknown) => boolean) =>
  mapProviders(options, (fields) => withoutCopies(fields, isSafe))

/** Whether any provider has a value in one of the named fields. */
export const hasField = (options: Options, ...names: string[]) =>
  Object.values(options ?? {}).some((fields) => names.some((name) => fields?.[name]))
