import { fileURLToPath } from 'node:url'
import * as v from 'valibot'

// No message quotes a value: a URL may hold a password.
const url = v.optional(v.pipe(v.string(), v.url('must be a URL')))
const wholeNumber = (fallback: string) =>
  v.optional(v.pipe(v.string(), v.digits('must be a whole number'), v.transform(Number)), fallback)

const schema = v.pipe(
  v.object({
    NODE_ENV: v.optional(v.string()),
    PORT: wholeNumber('8787'),
    REQUESTS_PER_MINUTE: wholeNumber('20'),
    MODEL_BASE_URL: url,
    MODEL_ID: v.optional(v.string()),
    MODEL_API_KEY: v.optional(v.string()),
    REDIS_URL: url,
    RECEIPT_SECRET: v.optional(v.string()),
    PUBLIC_DIR: v.optional(v.string(), fileURLToPath(new URL('../../dist', import.meta.url))),
  }),
  v.check(
    (env) =>
      env.MODEL_BASE_URL && env.MODEL_ID ? true : !(env.MODEL_BASE_URL ?? env.MODEL_ID ?? env.MODEL_API_KEY),
    'A real model needs both MODEL_BASE_URL and MODEL_ID',
  ),
)

export type Config = v.InferOutput<typeof schema>

/** Reads the environment. An empty variable counts as unset. */
export function readConfig(env: NodeJS.ProcessEnv): Config {
  const { issues, output } = v.safeParse(
    schema,
    Object.fromEntries(Object.entries(env).filter(([, value]) => value)),
  )
  if (issues) throw new Error(`${v.getDotPath(issues[0]) ?? ''} ${issues[0].message}.`.trim())
  return output
}
