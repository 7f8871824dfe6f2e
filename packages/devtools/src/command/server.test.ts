import { once } from 'node:events'
import { request } from 'node:http'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { record } from '../../test/record'
import { createPanelServer } from './server'

const server = createPanelServer('')
let report
beforeAll(async () => {
  report = JSON.stringify({ trace: (await record()).trace })
  await once(server.listen(0, '127.0.0.1'), 'listening')
})
afterAll(() => server.close().closeAllConnections())

async function ask(method, headers, body = method === 'POST' ? report : undefined) {
  const sent = request({ host: '127.0.0.1', port: server.address().port, path: '/runs', method, headers })
  const [response] = await once(sent.end(body), 'response')
  response.destroy()
  expect(response.headers).not.toHaveProperty('access-control-allow-origin')
  return response.statusCode
}

test.each([
  ['a server’s report', 'POST', {}, 204],
  ['a local page’s report', 'POST', { origin: 'http://localhost:5173' }, 204],
  ['its own page', 'GET', { 'sec-fetch-site': 'same-origin' }, 200],
  ['a local page that reads', 'GET', { origin: 'http://localhost:5173' }, 403],
  ['a local page that clears', 'DELETE', { origin: 'http://localhost:5173' }, 403],
  ['a site that writes', 'POST', { origin: 'https://news.example' }, 403],
  ['a sandboxed frame', 'POST', { origin: 'null' }, 403],
  ['a site that embeds it', 'GET', { 'sec-fetch-site': 'cross-site' }, 403],
  ['a site under its own name', 'GET', { host: 'localhost.news.example' }, 403],
])('knows %s from the rest', async (_, method, headers, status) => {
  expect(await ask(method, headers)).toBe(status)
})

test.each(['not JSON', '{"trace":{"version":1}}'])('refuses the report %s', async (body) => {
  expect(await ask('POST', {}, body)).toBe(400)
})
