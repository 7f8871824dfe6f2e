import { RequestError } from './server-errors.js'

function isOwnPage({ headers, url }: Request): boolean {
  const site = headers.get('sec-fetch-site')
  if (site) return site === 'same-origin'
  // Browsers send Sec-Fetch-Site only to secure origins, but Origin with every POST. No Origin, no browser.
  const origin = headers.get('origin')
  if (origin === null) return true
  // Hosts only: behind a proxy that ends TLS, the schemes differ.
  return URL.canParse(origin) && new URL(origin).host === (headers.get('host') ?? new URL(url).host)
}

/**
 * Refuses another site's page, whose request would carry the user's cookies and spend their quota.
 * Gives the CORS headers for a page of an allowed origin.
 */
export function admitOrigin(request: Request, allowedOrigins: readonly string[]): Record<string, string> {
  const origin = request.headers.get('origin')
  if (origin && allowedOrigins.includes(origin)) {
    return {
      'access-control-allow-origin': origin,
      'access-control-allow-credentials': 'true',
      'access-control-expose-headers': 'retry-after',
    }
  }
  if (isOwnPage(request)) return {}
  throw new RequestError(
    'forbidden_origin',
    'The request comes from an origin that is not in allowedOrigins.',
  )
}

export const preflightHeaders = (request: Request) => ({
  'access-control-allow-methods': 'POST',
  'access-control-allow-headers': request.headers.get('access-control-request-headers') ?? 'content-type',
  'access-control-max-age': '600',
})
