import { CAPITALISED_PAIR, isCapitalAt, isDigit, isLetter } from '../../base/characters.js'
import { isCommonWord, isListedWord } from '../../base/english.js'
import type { Rule, Site, Span } from '../../base/kind.js'
import { sentenceBefore } from '../../base/sentences.js'
import { GIVEN_NAMES, isAlsoWord, isGivenName } from './given-names.js'
import { type LatinName, latinNameAt } from './latin.js'
import { FIRM, hasPublicRole } from './public.js'
import { namesAt } from './read.js'

/** What is said only of a private person, right after the name. */
const PERSONAL_REMARK =
  /^(?:,? (?:here(?:$|[,.!\n]| again| from)|speaking|calling|(?:who )?(?:lives|resides|is living|has moved|passed away)|is (?:my|our|the (?:account|card|name|benef|payee|holder))|(?:called|phoned|emailed|texted|told|asked|sent|gave|helped|promised|owes) (?:me|us)\b|\(?my (?!view|opinion|fav)|\(?(?:dob|d\.o\.b|date of birth|aged? \d|ssn|acct|account (?:n|#|\d)|phone|tel\b|mobile\b|cell\b|e-?mail\b))|['’]s (?:account|address|card|e-?mail|phone|number|birthday|signature|passport|licen[cs]e|ssn|details|ira)\b)/i

/** An email address or a phone number right after the name. */
const CONTACT = /^(?:[ ,(<|:-]+| (?:at|on) )(?:[\w.+-]+@|\+\d|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}|0\d[\d ]{8})/

/** A street or a line of contact details, a line or three below the name, as in a letter's head or a signature. */
const BLOCK =
  /^(?:, | *(?:\r?\n[^\n.!?]{0,50}){0,3}?\r?\n[\s>]*)(?:\d{1,5}[a-z]?,? (?:\d+ )?[A-ZÀ-ɏ][^\s\d]+[ \n]|[A-ZÀ-ɏ][^\n\d,]{3,30} \d{1,3}[a-z]?,?\s+\d{4,5} |(?:Flat|Apt|Unit|Suite|P\.?O\.? Box)\b|(?:Phone|Tel|Mobile|Cell|E-?mail|[TME])\b[.:]|[\w.+-]+@|\+\d)/

/** Words of dealings between a customer and a firm. */
const SERVICE =
  /\b(?:my|me|i|please|pls|kindly|dear|customer|client|accounts?(?! for)|card|order|refund|invoice|statement|payment|transfer|booking|reservation|appointment|delivery|parcel|package|ticket|complaint|claim|policy|mortgage|subscription|application|address|e-?mail|phone|password|signed|confirm\w*|beneficiary|insured|patient|tenant)\b/i

/** Those of them that are enough for a name that is not typical. */
const OWN_VOICE =
  /\b(?:my|me|i(?!\.)|please|customer|client|complaint|refund|booking|reservation|invoice|appointment|parcel|requested)\b/i

/** Words of talk about markets, news, books, travel and the famous. */
const PUBLIC_TALK =
  /\b(?:stocks?|invest(?:ing|ors?)|etfs?|watchlist|chart|ticker|show me|earnings|markets?|price|buy(?:ing)?|sell(?:ing)?|bullish|bearish|rall\w+|dividends?|valuation|revenue|fed|according|thinks?|opinion|views?|interview|tweets?|news|books?|quotes?|wrote|written|read|movie|film|songs?|album|play|music|famous|who (?:is|was)|(?<!would |'d )like|(?:me|more|know|learn) about|explain|follow\w*|strategy|style|history|story|character|vs|day \d|visit|trip|flights?|weather)\b/i

/** With no surname to go by, these are public talk too. */
const MARKET_TALK = /\b(?:shares|funds?|portfolio|holdings?|position|said|says)\b/i

const NO_PERSON_BEFORE =
  /(?:\b(?:the|an?|in|at|near|on|my|our|your|its|this|san|santa|saint|st\.?|fort|port|lake|mount|new)|\d|&) $/i

const PERSON_BEFORE =
  /\b(?:to|from|with|for|by|is|was|as|be|not|that|under|customer|client|user) $|(?:^|[\n.!?:] ?)$/i

/** The rest of a sentence, and a few short lines after it. */
const AFTER = /[^。\n]{0,56}\n?[^。\n]{0,50}\n?[^。\n]{0,50}\n?[^。\n]{0,50}\n?[^。\n]{0,30}/y
const REST_OF_LINE = /[^。\n]{0,56}/y

function isPrivate(site: Site, name: LatinName): boolean {
  const lead = site.before(12, name.start)
  if (NO_PERSON_BEFORE.test(lead)) return false
  const after = site.take(REST_OF_LINE, name.end)
  if (PERSONAL_REMARK.test(after) || CONTACT.test(after)) return true
  const isFull = name.wordCount > 1
  if (isFull && /^(?:, |\s*$)/.test(after) && BLOCK.test(site.take(AFTER, name.end))) return true
  if (!name.isTypical && !PERSON_BEFORE.test(lead)) return false
  const sentence = `${sentenceBefore(site, name.start, 120)} ${/^[^.!?]*/.exec(after)}`
  if (isFull && name.isTypical) {
    if (SERVICE.test(sentence)) return !PUBLIC_TALK.test(sentence)
    const around = site.before(160, name.start) + after
    return OWN_VOICE.test(around) && !PUBLIC_TALK.test(around) && !MARKET_TALK.test(around)
  }
  return OWN_VOICE.test(sentence) && !PUBLIC_TALK.test(sentence) && !MARKET_TALK.test(sentence)
}

/** The word that ends at an offset. */
function wordBefore(site: Site, end: number): string {
  const text = site.before(30, end)
  let start = text.length
  while (start > 0 && (isLetter(text.charCodeAt(start - 1)) || "'’-".includes(text.charAt(start - 1))))
    start--
  return text.slice(start)
}

const CAPITALISED_RUN = /[\w&. -]{0,40}/y

function privateNamesAt(site: Site, start: number): Span[] | undefined {
  if (site.before(1, start) === ' ') {
    const previous = wordBefore(site, start - 1)
    if (isCapitalAt(previous) && !isCommonWord(previous.toLowerCase())) return
  }
  const name = latinNameAt(site, start, 'possible')
  if (!name || name.end < site.end || !isPrivate(site, name) || hasPublicRole(site, start, name.end)) return
  return namesAt(site, start, 'possible')
}

/** The name whose first word stands before the trigger. One that starts with a given name has a trigger of its own. */
function findFromSecondWord(site: Site): Span[] | undefined {
  const first = wordBefore(site, site.start - 1)
  if (
    !isCapitalAt(first) ||
    isCommonWord(first.toLowerCase()) ||
    (/^[A-Za-z]+$/.test(first) && isGivenName(first.toLowerCase()))
  )
    return
  const rest = site.take(CAPITALISED_RUN, site.start)
  const second = /^\w*/.exec(rest)?.[0].toLowerCase() ?? ''
  // "Deferred Revenue" and "Immix Biopharma Inc" need no closer look.
  if ((second.length > 3 && isListedWord(second) && !/[^ -~]/.test(first)) || FIRM.test(rest)) return
  return privateNamesAt(site, site.start - 1 - first.length)
}

/** Names with no cue. They are a private person's if the talk around them is a customer's. */
export const uncuedRules: Rule[] = [
  {
    trigger: CAPITALISED_PAIR,
    find: (site) => (isDigit(site.before(1, site.end).charCodeAt(0)) ? undefined : findFromSecondWord(site)),
  },
  {
    trigger: 'de, del, da, di, dos, van, von, bin, binti, al',
    find: (site) => (site.before(1) === ' ' ? findFromSecondWord(site) : undefined),
  },
  {
    trigger: GIVEN_NAMES,
    find(site) {
      const isCapitalised = isCapitalAt(site.before(site.end - site.start, site.end))
      const isDoubtful = isAlsoWord(site.trigger) || isCommonWord(site.trigger) || site.trigger.length < 4
      if (/[\w.@/'’-]/.test(site.before(1)) || (isDoubtful && !isCapitalised)) return
      // "Mark Chen" is a name, "June 30" a date, and "Will Tesla" a question.
      if (isDoubtful && (site.trigger === 'will' || site.ahead(1) !== ' ' || !isCapitalAt(site.ahead(2), 1)))
        return
      return privateNamesAt(site, site.start)
    },
  },
]
