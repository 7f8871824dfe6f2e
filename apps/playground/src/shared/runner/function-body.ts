import { getLineInfo, type ImportDeclaration, type Node, parse } from 'acorn'
import { SourceError } from './problems'
import type { ProblemCode } from './protocol'

const PACKAGE = '@stockpilot/hooks'

const problemAt = (source: string, offset: number, code: ProblemCode) =>
  new SourceError({ code, ...getLineInfo(source, offset) })

function declarationFor({ specifiers }: ImportDeclaration, source: string): string {
  const bindings = specifiers.map((specifier) => {
    if (specifier.type !== 'ImportSpecifier') {
      throw problemAt(source, specifier.start, 'importByName')
    }
    const imported = source.slice(specifier.imported.start, specifier.imported.end)
    return imported === specifier.local.name ? imported : `${imported}: ${specifier.local.name}`
  })
  return `const { ${bindings.join(', ')} } = hooks;`
}

/**
 * Turns a layer's module into the body of a function that takes the SDK as `hooks` and returns the default
 * export. Every line keeps its number. Throws a `SourceError`, or the parser's `SyntaxError` with its `loc`.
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
      if (node.source.value !== PACKAGE) throw problemAt(source, node.start, 'otherPackage')
      replace(node, node.end, declarationFor(node, source))
    } else if (node.type === 'ExportDefaultDeclaration') {
      const keywords = /^export\s+default/.exec(source.slice(node.start))?.[0].length
      replace(node, keywords ? node.start + keywords : node.declaration.start, 'const defaultExport =')
    } else if (node.type.startsWith('Export')) {
      throw problemAt(source, node.start, 'namedExport')
    }
  }
  if (!body.some((node) => node.type === 'ExportDefaultDeclaration')) {
    throw problemAt(source, source.trimEnd().length, 'noExport')
  }
  return `${result}${source.slice(copied).trimEnd()}\nreturn defaultExport`
}
