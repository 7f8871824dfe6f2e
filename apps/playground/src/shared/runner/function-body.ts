import { getLineInfo, type ImportDeclaration, type Node, parse } from 'acorn'

const PACKAGE = '@stockpilot/hooks'

const problemAt = (source: string, offset: number, message: string) =>
  Object.assign(new SyntaxError(message), { loc: getLineInfo(source, offset) })

function declarationFor({ specifiers }: ImportDeclaration, source: string): string {
  const bindings = specifiers.map((specifier) => {
    if (specifier.type !== 'ImportSpecifier') {
      throw problemAt(
        source,
        specifier.start,
        `Import by name: import { defineMiddleware } from '${PACKAGE}'.`,
      )
    }
    const imported = source.slice(specifier.imported.start, specifier.imported.end)
    return imported === specifier.local.name ? imported : `${imported}: ${specifier.local.name}`
  })
  return `const { ${bindings.join(', ')} } = hooks;`
}

/**
 * Turns a layer's module into the body of a function that takes the SDK as `hooks` and returns the default
 * export. Every line keeps its number. Throws a `SyntaxError` whose `loc` is the place of the problem.
 */
export function toFunctionBody(source: string): string {
  const { body } = parse(source, { ecmaVersion: 'latest', sourceType: 'module' })
  let result = ''
  let copied = 0
  const replace = (node: Node, end: number, text: string) => {
    result += source.slice(copied, node.start) + text + source.slice(node.start, end).replace(/[^\n]/g, '')
    copied = end
  }
  for (const node of body) {
    if (node.type === 'ImportDeclaration') {
      if (node.source.value !== PACKAGE)
        throw problemAt(source, node.start, `Only ${PACKAGE} can be imported here.`)
      replace(node, node.end, declarationFor(node, source))
    } else if (node.type === 'ExportDefaultDeclaration') {
      const keywords = /^export\s+default/.exec(source.slice(node.start))?.[0].length
      replace(node, keywords ? node.start + keywords : node.declaration.start, 'const defaultExport =')
    } else if (node.type.startsWith('Export')) {
      throw problemAt(source, node.start, 'Export only the middleware, as the default export.')
    }
  }
  if (!body.some((node) => node.type === 'ExportDefaultDeclaration')) {
    throw problemAt(source, source.trimEnd().length, 'End with: export default defineMiddleware({ … })')
  }
  return `${result}${source.slice(copied).trimEnd()}\nreturn defaultExport`
}
