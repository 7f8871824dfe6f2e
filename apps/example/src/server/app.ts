import { getConnInfo } from '@hono/node-server/conninfo'
import { serveStatic } from '@hono/node-server/serve-static'
import { devtools } from '@stockpilot/devtools'
import { approval, budget, logging, type Model, quota, retry, type Store, timeout } from '@stockpilot/hooks'
import { createHandler } from '@stockpilot/hooks/http'
import { mockTools } from '@stockpilot/hooks/mock'
import { type Context, Hono } from 'hono'
import { secureHeaders } from 'hono/secure-headers'
import { sharedStack } from '../stack.js'
import type { Config } from './config.js'

const SELF = ["'self'"]
const NONE = ["'none'"]

const strictHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
    requireTrustedTypesFor: ["'script'"],
  },
})

export function createApp(config: Config, model: Model, store: Store): Hono {
  const isDevelopment = config.NODE_ENV === 'development'
  const chat = createHandler({
    // There is no sign-in here, so a user is an address. A real app reads its session.
    identify: (_request, context: Context) => ({ userId: getConnInfo(context).remote.address }),
    model,
    system:
      "You are StockPilot, a concise stock research assistant. Answer in plain text, in the user's language.",
    tools: mockTools,
    secret: config.RECEIPT_SECRET,
    store,
    middleware: [
      ...(isDevelopment ? [devtools()] : []),
      logging(),
      ...sharedStack({ maxRequests: config.REQUESTS_PER_MINUTE, store }),
      retry(),
      timeout(),
      quota({ maxTokens: 500_000, store }),
      budget(),
      // With no `ask`, the run pauses and the browser is asked.
      approval({ tools: ['placeOrder'] }),
    ],
  })

  return (
    new Hono()
      // The devtools panel brings its own styles, and sends runs to its command.
      .use(isDevelopment ? secureHeaders() : strictHeaders)
      // Any site can point a name of its own at 127.0.0.1, and would then count as this origin.
      .use(async (context, next) =>
        ['127.0.0.1', 'localhost'].includes(new URL(context.req.url).hostname)
          ? next()
          : context.text('This server answers only as 127.0.0.1 or localhost.', 403),
      )
      .all('/api/chat', (context) => chat(context.req.raw, context))
      .use(serveStatic({ root: config.PUBLIC_DIR }))
  )
}
