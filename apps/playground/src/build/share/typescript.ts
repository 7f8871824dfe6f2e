import { listOf } from '@stockpilot/devtools/recording'
import { toFunctionBody } from '../../shared/runner/function-body'
import { SYSTEM_PROMPT } from '../../shared/stack/assistant'
import { isBuiltIn } from '../../shared/stack/catalog'
import type { MockSettings } from '../../shared/stack/settings'
import type { StackLayer, Workbench } from '../../shared/stack/store'

/** Code to be written as it is. Everything else is data, and is written as a literal. */
class Code {
  constructor(readonly text: string) {}
}

/** JSON's escapes, and those that keep a string on its line and inside a script element. */
const quote = (text: string) =>
  JSON.stringify(text).replace(
    /[\u2028\u2029<]/g,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

function literal(value: unknown): string {
  if (value instanceof Code) return value.text
  if (typeof value === 'string') return quote(value)
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  if (typeof value !== 'object' || !value) return String(value)
  const fields = Object.entries(value)
    .filter(([, entry]) => entry !== undefined)
    .map(([key, entry]) => `${/^[A-Za-z]\w*$/.test(key) ? key : `[${quote(key)}]`}: ${literal(entry)}`)
  return fields.length ? `{ ${fields.join(', ')} }` : '{}'
}

/** A layer's options, with the parts that JSON cannot hold. */
function optionsOf(layer: StackLayer): Record<string, unknown> {
  const { use, options = {} } = layer
  if (use === 'approval') return { ...options, ask: new Code('ask') }
  if (use === 'audit')
    return { ...options, sink: new Code('(record) => console.log(JSON.stringify(record))') }
  if (use !== 'fallback') return options
  return { ...options, models: listOf(options.models).map((id) => new Code(`mockModel(${literal({ id })})`)) }
}

function layerCode(layer: StackLayer): string {
  const { use, id, roles = [], exceptRoles = [] } = layer
  const options = optionsOf(layer)
  const made = isBuiltIn(use)
    ? `${use}(${Object.keys(options).length ? literal(options) : ''})`
    : `make_${use}()`
  const named = id === use ? made : `{ ...${made}, id: ${quote(id)} }`
  const tests = [
    ...(roles.length ? [`${literal(roles)}.includes(role)`] : []),
    ...(exceptRoles.length ? [`!${literal(exceptRoles)}.includes(role)`] : []),
  ]
  return tests.length ? `when(({ role = "" }) => ${tests.join(' && ')}, ${named})` : named
}

// The body is not indented: that would change the text of a template literal in it.
const ownLayerCode = (name: string, source: string) =>
  `function make_${name}(): hooks.Middleware {\nconst layer = (() => {\n${toFunctionBody(source).trimStart()}\n})()\nreturn Object.assign(layer, { name: ${quote(name)} })\n}\n`

const ASK = `/** Show the call to a person here. Until then, every call that needs approval is rejected. */
const ask: Ask = () => false
`

/** A module that exports the playground's agent. Throws if one of the user's layers has a syntax error. */
export function toTypeScript({ layers, sources }: Workbench, { delayMs: _, ...mock }: MockSettings): string {
  const active = layers.filter(({ enabled }) => enabled !== false)
  const uses = [...new Set(active.map(({ use }) => use))]
  const own = uses.filter((use) => !isBuiltIn(use))
  const asks = uses.includes('approval')
  const hasRoles = active.some(({ roles, exceptRoles }) => roles?.length || exceptRoles?.length)
  const imports = ['createAgent', ...uses.filter(isBuiltIn), hasRoles && 'when', asks && 'type Ask'].filter(
    Boolean,
  )
  return [
    own.length > 0 &&
      '// @ts-nocheck: your own layers are JavaScript. Give them types, then remove this line.',
    own.length > 0 && 'import * as hooks from "@stockpilot/hooks"',
    `import { ${imports.join(', ')} } from "@stockpilot/hooks"`,
    `import { mockModel, mockTools } from "@stockpilot/hooks/mock"\n`,
    asks && ASK,
    ...own.map((name) => ownLayerCode(name, sources[name] ?? '')),
    'export const agent = createAgent({',
    `  model: mockModel(${literal(mock)}),`,
    '  tools: mockTools,',
    `  system: ${quote(SYSTEM_PROMPT)},`,
    '  middleware: [',
    ...active.map((layer) => `    ${layerCode(layer)},`),
    '  ],',
    '})\n',
    '// const { text } = await agent.run(question, { userId, role })\n',
  ]
    .filter(Boolean)
    .join('\n')
}
