import * as v from 'valibot'
import { optionError } from '../core/errors.js'

/** A whole number of at least `min`. */
export const count = (min = 1) => v.pipe(v.number(), v.integer(), v.minValue(min))

/** A finite number above zero. */
export const positive = () => v.pipe(v.number(), v.finite(), v.gtValue(0))

/** A function, such as a clock or a callback. JSON cannot hold it, so forms leave it out. */
export const callback = <T>() => v.custom<T>((value) => typeof value === 'function', 'Expected a function')

/** An object with the given method, such as a store or a model. JSON cannot hold it, so forms leave it out. */
export const implementing = <T>(method: keyof T & string) =>
  v.custom<T>(
    (value) => typeof (value as T | undefined)?.[method] === 'function',
    `Expected an object with ${method}()`,
  )

/** A factory's argument: its schema's input, with lists that may be `as const`. */
export type OptionsOf<Schema extends v.GenericSchema> = ReadonlyLists<v.InferInput<Schema>>

type ReadonlyLists<Options> = { [Name in keyof Options]: ReadonlyList<Options[Name]> }
type ReadonlyList<Value> = Value extends (infer Item)[] ? readonly Item[] : Value

/** Checks a factory's argument and fills in its defaults. The error names the option that is wrong. */
export function parseOptions<Schema extends v.GenericSchema>(
  owner: string,
  schema: Schema,
  options: unknown,
): v.InferOutput<Schema> {
  const { issues, output } = v.safeParse(schema, options ?? {})
  if (!issues) return output
  const [issue] = issues
  const path = v.getDotPath(issue)
  const ofKey = issue.expected === 'never' ? 'There is no such option' : 'It is required'
  const problem =
    issue.path?.at(-1)?.origin === 'key' && issue.type === 'strict_object' ? ofKey : issue.message
  throw optionError(owner, path ? `option "${path}": ${problem}.` : 'takes an object of options.')
}
