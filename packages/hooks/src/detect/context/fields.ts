import { isHan } from '../base/characters.js'
import { type Kind, type Mention, type Rule, type Site, type Span, spanOf } from '../base/kind.js'
import { simplified } from '../fold.js'

/** What may follow a cue and still be part of the label: `account no.`, `address_line1`, `姓名（必填）`. */
const TAIL =
  /(?:[ _]?(?:number|num|no\b\.?|id\b|code|#|\.(?=:| is)|line ?_?\d|\d(?=["':=]))|号码?| ?[(（][^()（）\n]{1,16}[)）]| (?:for|on|of|in) (?:(?:my|the|this|your|our) )?[\w.]{1,20}(?= (?:is|was|to|should)\b|:))?/

/** `":`, `'] =`, `:**`, a tab, the bar of a table, or the end of an XML tag. */
const ASSIGNED = /["'*`\]]{0,3} {0,3}(?::=|=>|[:：=＝]|\t|\||- |(?:<\/\w+>\s*){1,2}<t?d[d ]?[^<>]*>|>)/

const STATED =
  /,? (?:(?:is|was|are|will be|should (?:be|read|say)|has changed to|changed to|to|as)(?: (?:now|actually|still|spelled|spelt|uh|um))?\b:?)|['’]s\b|(?:应该|就|也)?[是为系叫][:：]?|(?:[修更]?改|变更|更[新正]|设置?|[换写填])[成为到]了?[:：]?|[写填从]|开成/

const LINK = new RegExp(
  `^${TAIL.source}(?:(${ASSIGNED.source})|(${STATED.source})|(\\(?))(?:\\*\\*|__|</?(?:b|strong)>|\\s){0,12}`,
  'i',
)

/** A note in brackets, or the end of a cell or of a short line, soon after a cue. */
const ENDS_HEAD = /^(?: ?[(（]|[^:：=]{0,16}(?:[\n|\t,;，<\]]| {2})|[^:：=.]*\n)/

const CHINESE_LINKS = '号应就也是为系叫修更改变设换写填开从'

const QUOTES: Record<string, RegExp> = {
  '"': /[^"\n]{0,300}/y,
  "'": /[^'\n]{0,300}/y,
  '`': /[^`\n]{0,300}/y,
  '“': /[^”\n]{0,300}/y,
  '「': /[^」\n]{0,300}/y,
}

/** Nothing, a word for nothing, a mask, a placeholder, or a variable of a template. */
export const isEmptyValue = (value: string) =>
  /^(?:[\s*xX.—_:-]*|null|none|nil|true|false|undefined|n\/a|unknown|string|[无略空]|未知|[[【][A-Z_ ]+\d*[\]】]|[$%]?[{<[].*[}>\]])$/i.test(
    value,
  )

/** The cue that a site's trigger is. Few mentions have a value, so the label is read only when asked for. */
class CueMention implements Mention {
  readonly cue: string

  constructor(
    readonly site: Site,
    readonly link: Mention['link'],
    public start: number,
  ) {
    this.cue = site.trigger
  }

  get label(): string {
    const { site } = this
    return (
      /(?:[a-z]+[ _-]?|[一-鿿]{1,4})?$/i.exec(site.before(16)) + site.before(site.end - site.start, site.end)
    )
  }

  readonly neighbours = () => this.site.neighbours()
}

export function readValues(kind: Kind, site: Site, mention: Mention): Span[] {
  const { start } = mention
  const first = site.ahead(1, start)
  if (!first || first === '[' || first === '【') return []
  const inQuotes = QUOTES[first]
  if (inQuotes) {
    const value = site.take(inQuotes, start + 1)
    // In `["password:",1]`, the quote ends the string that the cue is in.
    if (isEmptyValue(value) || /^\s*(?:,|[\]}]+(?:,|$))/.test(value)) return []
    const isClosed = site.ahead(1, start + 1 + value.length).trim() !== ''
    if (isClosed && kind.fits?.(value, mention)) return [spanOf(kind.name, start + 1, value)]
    mention.start++
  }
  const found = kind.read?.(site, mention) ?? []
  return (Array.isArray(found) ? found : [found]).filter(({ start, end }) => {
    const value = site.before(end - start, end)
    return !site.isLabel(value) && !isEmptyValue(value)
  })
}

/** Finds the value after one of a kind's cues: in a sentence, a form, JSON, XML, a query or code. */
export const fieldRule = (kind: Kind): Rule => ({
  trigger: kind.cues ?? '',
  find(site) {
    const next = site.ahead(1)
    const after = isHan(next.charCodeAt(0)) && !CHINESE_LINKS.includes(next) ? '' : site.take(/[^。]{0,44}/y)
    if (ENDS_HEAD.test(after)) site.noteHead()
    const [link = '', assigned, stated] = (after && LINK.exec(after)) || []
    // In a row of a table, only the first of two cells is a label.
    if (assigned?.endsWith('|') && !/^[^|]*\|[^|]*\|?\s*$/.test(site.take(/[^\n]{0,300}/y))) return
    const mention = new CueMention(
      site,
      assigned ? 'assigned' : stated ? 'stated' : 'adjacent',
      site.end + link.length,
    )
    return readValues(kind, site, mention)
  },
})

/** A kind whose values are whatever stands under the app's own field names. */
export const fieldKind = (name: string, fields: readonly string[]): Kind => ({
  name,
  cues: fields
    .map((field) =>
      simplified(field)
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .replace(/[\s,_-]+/g, ' ')
        .trim()
        .toLowerCase(),
    )
    .join(', '),
  fits: () => true,
  read(site, { link, start }) {
    if (link !== 'assigned') return
    const value = site.take(/[^,;，；。\n\t&|}<"]{0,200}/y, start).trimEnd()
    return isEmptyValue(value) ? undefined : spanOf(name, start, value)
  },
})
