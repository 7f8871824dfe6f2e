class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[]

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
}

/** XML allows no other control character, not even as an entity. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu

function render(content: Content): string {
  if (content instanceof Markup) return content.source
  if (Array.isArray(content)) return content.map(render).join('')
  if (content === false || content === undefined) return ''
  return String(content)
    .replace(/[&<>"']/g, (character) => ENTITIES[character] as string)
    .replace(FORBIDDEN, '\ufffd')
}

/** HTML or XML in which everything put into the template is text, unless it is itself made by `markup`. */
export const markup = (strings: TemplateStringsArray, ...contents: Content[]) =>
  new Markup(String.raw({ raw: strings }, ...contents.map(render)))
