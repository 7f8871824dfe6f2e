import { isHan } from './base/characters.js'
import { type Kind, type Mention, type Rule, type Site, type Span, spanOf } from './base/kind.js'
import { sentenceBefore } from './base/sentences.js'
import type { Cues } from './cues.js'

/** What may follow a cue and still be part of the label: `account no.`, `address_line1`, `姓名（必填）`. */
const TAIL =
  /(?:[ _]?(?:number|num|no\b\.?|id\b|code|#|line ?_?\d|\d(?=["':=]))|[号號][码碼]?| ?[(（][^()（）\n]{1,16}[)）]| (?:for|on|of|in) (?:(?:my|the|this|your|our) )?[\w.]{1,20}(?= (?:is|was|to|should)\b|:))?/

/** `":`, `'] =`, `:**`, a tab, the bar of a table, or the end of an XML tag. */
const ASSIGNED = /["'*`\]]{0,3} {0,3}(?::=|=>|[:：=＝]|\t|\||- |(?:<\/\w+>\s*){1,2}<t?d[d ]?[^<>]*>|>)/

const STATED =
  /,? (?:(?:is|was|are|will be|should (?:be|read|say)|has changed to|changed to|to|as)(?: (?:now|actually|still|spelled|spelt))?\b:?)|['’]s\b|(?:[应應][该該]|就|也)?[是为為係叫][:：]?|(?:[修更]?改|[变變]更|更[新正]|[设設]置?|[换換写寫填])[成为為到]了?[:：]?|[写寫填]|[开開]成/

const LINK = new RegExp(
  `^${TAIL.source}(?:(${ASSIGNED.source})|(${STATED.source})|(\\(?))(?:\\*\\*|__|</?(?:b|strong)>|\\s){0,12}`,
  'i',
)

const CHINESE_LINKS = '号號应應就也是为為係叫修更改变變设設换換写寫填开開'

const QUOTES: Record<string, RegExp> = {
  '"': /[^"\n]{0,300}/y,
  "'": /[^'\n]{0,300}/y,
  '`': /[^`\n]{0,300}/y,
  '“': /[^”\n]{0,300}/y,
  '「': /[^」\n]{0,300}/y,
}

/** Nothing, a word for nothing, a mask, a placeholder, or a variable of a template. */
export const isEmptyValue = (value: string) =>
  /^(?:[\s*xX.—_:-]*|null|none|nil|true|false|undefined|n\/a|unknown|string|[无無略空]|未知|[[【][A-Z_ ]+\d*[\]】]|[$%]?[{<[].*[}>\]])$/i.test(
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

function readValue(kind: Kind, site: Site, mention: Mention): Span | undefined {
  const { start } = mention
  const first = site.ahead(1, start)
  if (!first || first === '[' || first === '【') return
  const inQuotes = QUOTES[first]
  if (!inQuotes) return kind.read?.(site, mention)
  const value = site.take(inQuotes, start + 1)
  // In `["password:",1]`, the quote ends the string that the cue is in.
  if (isEmptyValue(value) || /^\s*(?:,|[\]}]+(?:,|$))/.test(value)) return
  const isClosed = site.ahead(1, start + 1 + value.length).trim() !== ''
  if (isClosed && kind.fits?.(value, mention)) return spanOf(kind.name, start + 1, value)
  mention.start++
  return kind.read?.(site, mention)
}

/** Finds the value after one of a kind's cues: in a sentence, a form, JSON, XML, a query or code. */
export const fieldRule = (kind: Kind): Rule => ({
  trigger: kind.cues ?? '',
  isForField: true,
  find(site) {
    const next = site.ahead(1)
    const isDirect = isHan(next.charCodeAt(0)) && !CHINESE_LINKS.includes(next)
    const [link = '', assigned, stated] = isDirect ? [] : (LINK.exec(site.take(/[^。]{0,44}/y)) ?? [])
    // In a row of a table, only the first of two cells is a label.
    if (assigned?.endsWith('|') && !/^[^|]*\|[^|]*\|?\s*$/.test(site.take(/[^\n]{0,300}/y))) return
    const mention = new CueMention(
      site,
      assigned ? 'assigned' : stated ? 'stated' : 'adjacent',
      site.end + link.length,
    )
    const span = readValue(kind, site, mention)
    const value = span && site.before(span.end - span.start, span.end)
    return value && !site.isLabel(value) && !isEmptyValue(value) ? span : undefined
  },
})

/** What an answer starts with: a speaker's label, and a word or two such as "sure, it's". */
const FILLER =
  /^[\s"”>]*(?:(?:customer|user|client|caller|me|a|answer|客[户戶]|用[户戶]|答)\s?[:：]\s*)?(?:(?:yes|yeah|sure|ok|okay|of course|hi|hello|oh|um|well|sorry|好的?|嗯+|哦|可以)(?![a-z])[\s,.!，。]*){0,2}(?:(?:it['’]?s|it is|that['’]?s|that would be|this is|i['’]?m|i am|under)\s+|我?[是叫])?/i

/** A question for someone's details has one of these, or is no more than a few words: "Name?". */
const ASKS_FOR_DETAILS = /your|what|who|where|[您你请請]|^.{0,12}$|^[a-z ,]{0,60}$/i

/** Finds the answer to a question such as "What is your name and date of birth?". */
export const answerRule = (cues: () => Cues): Rule => ({
  trigger: '?, ？',
  find(site) {
    if (!site.ahead(1)) return
    const question = sentenceBefore(site, site.start, 80)
    if (!ASKS_FOR_DETAILS.test(question)) return
    const asked = cues()
      .allIn(question)
      .filter(({ kind }) => kind?.read)
    if (!asked.length) return
    const spans: Span[] = []
    let start = site.end + (FILLER.exec(site.ahead(44))?.[0].length ?? 0)
    // The parts of the answer may come in any order, and some may be found by other rules.
    for (let part = 0; part <= asked.length; part++) {
      let span: Span | undefined
      for (const { kind, cue } of asked) {
        if (spans.some((found) => found.kind === kind?.name)) continue
        span ??= readValue(kind as Kind, site, {
          cue,
          label: cue,
          link: 'asked',
          start,
          neighbours: () => '',
        })
      }
      if (span) spans.push(span)
      const gap = /^[\d +-]*(?:[,，、;；\n/]| and | )\s*/.exec(site.ahead(24, span?.end ?? start))?.[0]
      if (!gap) break
      start = (span?.end ?? start) + gap.length
    }
    return spans
  },
})

/** A kind whose values are whatever stands under the app's own field names. */
export const fieldKind = (name: string, fields: readonly string[]): Kind => ({
  name,
  cues: fields
    .map((field) =>
      field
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
