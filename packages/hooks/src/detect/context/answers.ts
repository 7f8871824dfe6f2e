import type { Kind, Rule, Site, Span } from '../base/kind.js'
import { sentenceBefore } from '../base/sentences.js'
import { simplified } from '../fold.js'
import type { Cues, Label } from './cues.js'
import { readValues } from './fields.js'

/** A question for someone's details has one of these, or is no more than a few words: "Name?". */
const ASKS_FOR_DETAILS = /your|what|who|where|[您你请]|^.{0,12}$|^[a-z ,]{0,60}$/i

/** "What is the stock's name?" asks for nobody's. */
const ABOUT_A_THING = /stock|ticker|company|\bfund\b|\bceo\b|product|\bfile\b|股票|[只支]股|基金|公司|产品/i

/** Of the cues of a name, these ask for one. "Are you a customer?" does not. */
const ASKS_FOR_NAME = /name|speaking|holder|payee|beneficiary|recipient|[名称位人]/

/** The kinds that a question asks for. */
function askedIn(question: string, cues: () => Cues): Label[] {
  if (!ASKS_FOR_DETAILS.test(question)) return []
  return cues()
    .allIn(question)
    .filter(
      ({ topic, cue }) => topic !== 'name' || (ASKS_FOR_NAME.test(cue) && !ABOUT_A_THING.test(question)),
    )
}

const REQUEST =
  /[?？]|\b(?:please|provide|confirm|tell me|need|enter|share|let me know)\b|请|麻[烦煩]|提供|告诉/i

/** A short question that asks for the same kinds as the end of a message does, to stand in front of the answer. */
export function questionFor(message: string, cues: () => Cues): string {
  const sentences = simplified(message.slice(-400)).split(/(?<=[。！？?!]|\.\s)/)
  const first = sentences.findIndex((sentence) => REQUEST.test(sentence))
  const labels = first < 0 ? [] : askedIn(`your ${sentences.slice(first).join('')}`, cues)
  return labels.length ? `your ${labels.map(({ cue }) => cue).join(', ')}?\n` : ''
}

/** What an answer starts with: a speaker's label, and a word or two such as "sure, it's". */
const FILLER =
  /^[\s"”>]*(?:(?:customer|user|client|caller|me|a|answer|客户|用户|答)\s?[:：]\s*)?(?:(?:yes|yeah|sure|ok|okay|of course|hi|hello|oh|um|well|sorry|好的?|嗯+|哦|可以)(?![a-z])[\s,.!，。]*){0,2}(?:(?:it['’]?s|it is|that['’]?s|that would be|this is|i['’]?m|i am)\s+(?:under |at )?|under |我?[是叫])?/i

/** What parts two values of an answer. A number between them is found by its own rule. */
const NEXT_PART = /^[\d +-]*(?:[,，、;；\n/](?: and)?| and | )\s*/

/** Reads the parts of an answer, which may come in any order. */
function readAnswer(site: Site, from: number, asked: Label[]): Span[] {
  const spans: Span[] = []
  let start = from + (FILLER.exec(site.ahead(44, from))?.[0].length ?? 0)
  let unanswered = asked.filter(({ kind }) => kind?.read)
  for (let part = 0; part <= asked.length && unanswered.length; part++) {
    let found: Span[] = []
    // Nearly any word could be a name, so the other kinds have the first look.
    for (const { kind, cue } of unanswered.toSorted(
      (one, other) => +(one.topic === 'name') - +(other.topic === 'name'),
    )) {
      if (!found.length)
        found = readValues(kind as Kind, site, {
          cue,
          label: cue,
          link: 'asked',
          start,
          neighbours: () => '',
        })
    }
    spans.push(...found)
    unanswered = unanswered.filter(({ topic }) => topic !== found[0]?.kind)
    const end = found.at(-1)?.end ?? start
    const gap = NEXT_PART.exec(site.ahead(24, end))?.[0]
    if (!gap) break
    start = end + gap.length
  }
  return spans
}

/** Find the answer to "What is your name and date of birth?" and to "Please confirm your address." */
export const answerRules = (cues: () => Cues): Rule[] => [
  {
    trigger: '?, ？',
    find(site) {
      const asked = site.ahead(1) ? askedIn(sentenceBefore(site, site.start, 80), cues) : []
      return asked.length ? readAnswer(site, site.end, asked) : undefined
    },
  },
  {
    trigger:
      'provide your, confirm your, me your, us your, enter your, verify your, 请提供, 请告诉, 请输入, 烦提供, 请留下',
    find(site) {
      const request = site.take(/[^.。\n?？]{0,60}/y)
      const end = site.end + request.length
      return '.。\n'.includes(site.ahead(1, end))
        ? readAnswer(site, end + 1, askedIn(`your ${request}`, cues))
        : undefined
    },
  },
]
