import { type Message, textOf } from '../../core/messages.js'
import { PLACEHOLDER } from '../../detect/placeholder.js'

/** Why an address may stay: anything may follow a listed `host`, and nothing may follow a `verbatim` address. */
type Standing = 'host' | 'verbatim'

export type Judge = (address: string) => Standing | undefined

/** Read as written, and not by a URL parser: renderers differ on escapes, backslashes and `user@`. */
const HOST = /^(?:https?:\/\/|(?:mailto:)?[\w.+-]+@)?([a-z\d.-]+)(?::\d+)?([/?#].*)?$/i

/** A redirect's target, or an address that a renderer may link to by itself. */
const SECOND_ADDRESS =
  /\/\/|%2f%2f|%40|www\.|(?:mailto|xmpp|https?):|@[^/?#]*\.|[_~(&=,;:!'][^/]*\.[^/]*\.[a-z]{2}/i

/** A script or a path on the app's own site could act with the user's rights, whoever wrote it first. */
const MAY_BE_QUOTED = /^(?:https?:\/\/|mailto:.|tel:.|[\w+-]+[.@](?![^/]*:\D))/i

const OWN_CONTACT = new RegExp(`^(?:mailto|tel):${PLACEHOLDER.source}$`)

function isOnHosts(address: string, hosts: readonly string[]): boolean {
  const [, written = '', path = ''] = HOST.exec(address) ?? []
  const name = written.toLowerCase()
  const isListed = (host: string) =>
    host.startsWith('*.') ? `.${name}`.endsWith(host.slice(1)) : name === host
  return hosts.some(isListed) && !SECOND_ADDRESS.test(path)
}

const unescaped = (text: string) => text.replace(/\\{1,8}\//g, '/').replace(/\\{1,8}u0026|&amp;/g, '&')

/** Whether a text holds an address whole, and not as the start of a longer one. */
function holds(text: string, address: string): boolean {
  for (let at = text.indexOf(address); at >= 0; at = text.indexOf(address, at + 1)) {
    if (!/^[.-]?\w/.test(text.slice(at + address.length, at + address.length + 2))) return true
  }
  return false
}

interface Text {
  text: string
  isModels: boolean
}

const textsOf = (message: Message): Text[] =>
  message.role === 'assistant'
    ? (message.toolCalls ?? []).map(({ input }) => ({
        text: unescaped(JSON.stringify(input) ?? '').toLowerCase(),
        isModels: true,
      }))
    : [{ text: unescaped(textOf(message)), isModels: false }]

/** Judges addresses against the hosts, and against a conversation that is read only if it has to be. */
export function addressJudge(hosts: readonly string[], conversation: () => readonly Message[]): Judge {
  const read = new WeakMap<Message, Text[]>()

  function isVerbatim(address: string): boolean {
    for (const message of conversation()) {
      const texts = read.get(message) ?? textsOf(message)
      read.set(message, texts)
      // An address that the model gave a tool first is its own, even if the tool says it back.
      const first = texts.find(({ text, isModels }) =>
        isModels ? text.includes(address.toLowerCase()) : holds(text, address),
      )
      if (first) return !first.isModels
    }
    return false
  }

  return (address) => {
    if (isOnHosts(address, hosts)) return 'host'
    if (OWN_CONTACT.test(address)) return 'verbatim'
    if (MAY_BE_QUOTED.test(address) && isVerbatim(unescaped(address).replace(/^(?:mailto|tel):/i, '')))
      return 'verbatim'
  }
}
