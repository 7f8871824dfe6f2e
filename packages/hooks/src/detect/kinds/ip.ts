import { type Examples, type Kind, type Shape, type Site, spanOf } from '../base/kind.js'

const digits = { chars: '0-9', repeats: true }

/** A number between two points. */
const DOTTED: Shape = [{ chars: '.' }, digits, { chars: '.' }]

const IPV4 = /^\d{1,3}(?:\.\d{1,3}){3}(?![\d条节款])(?:\/[1-3]?\d(?!\d))?/

/** The addresses by which any machine names itself. */
const NOBODYS = /^(?:127\.|0\.0\.0\.0|255\.255\.255\.)/

function findIpv4(site: Site) {
  const head = /(?<![\dv]|\d\.)\d{1,3}\.\d{1,3}$/i.exec(site.before(10))?.[0]
  if (!head) return
  const start = site.start - head.length
  const address = IPV4.exec(site.take(/[\d./]{0,20}[条节款]?/y, start))?.[0]
  // A leading zero is the mark of a phone number or of thousands, as in "1.250.000.000".
  if (!address || /\b0\d/.test(address) || NOBODYS.test(address)) return
  if (address.split(/\D/).some((part) => Number(part) > 255)) return
  const { topic, isDirect } = site.cueAt(start)
  const isVersion =
    (isDirect && topic === 'reference') ||
    /(?:(?:升级|更新)到|(?:updating|upgrad(?:e|ed|ing)) to )$/i.test(site.before(16, start))
  return isVersion ? undefined : spanOf('ip', start, address)
}

const HEX_GROUP: Shape = [{ chars: ':' }, { chars: '0-9a-fA-F', repeats: true }, { chars: ':' }]

const IPV6 =
  /^[\da-f]{0,4}:(?:[\da-f]{0,4}:){1,7}(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{0,4})(?![\da-z])(?:%\w{1,12}|\/\d{1,3}(?!\d))?/i

function findIpv6(site: Site) {
  const head = /(?<![\da-z])[\da-f]{0,4}:[\da-f]{0,4}:$/i.exec(site.before(11, site.end))?.[0]
  if (!head) return
  const start = site.end - head.length
  const written = IPV6.exec(site.take(/[\w:.%/]{0,64}/y, start))?.[0] ?? ''
  const address = written.replace(/^:(?!:)/, '')
  // Times and MAC addresses have fewer groups; "a::b" and "[::2]" are code.
  const isValid = /^(?!\d?::[02-9]$)(?=.*\d)(?:.*::|(?:\w+:){6}\w+[:.]\w)/.test(address)
  return isValid ? spanOf('ip', start + written.length - address.length, address) : undefined
}

export const ip: Kind<'ip'> = {
  name: 'ip',
  rules: [
    { trigger: DOTTED, find: findIpv4 },
    { trigger: HEX_GROUP, find: findIpv6 },
    { trigger: '::', find: findIpv6 },
  ],
}

export const examples: Examples = {
  found: [
    'blocked at «203.0.113.9»:8443 since 12:30:45',
    'from «fe80::1»',
    '«2001:db8:85a3:0:0:8a2e:370:7334»',
  ],
  kept: ['listening on 127.0.0.1 and 0.0.0.0', 'version 10.2.3.4', '第3.1.2.1节', 'std::vector'],
}
