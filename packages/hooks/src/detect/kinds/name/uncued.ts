import { CAPITALISED_PAIR, isCapitalAt, isDigit, isLetter } from '../../base/characters.js'
import { isCommonWord, isListedWord, isSurelyWord } from '../../base/english.js'
import type { Rule, Site, Span } from '../../base/kind.js'
import { isInMessage, sentenceAround } from '../../base/sentences.js'
import { GIVEN_NAMES, isAlsoWord, isGivenName } from './given-names.js'
import { type LatinName, latinNameAt } from './latin.js'
import { FIRM, followsDetails, hasPublicRole } from './public.js'
import { namesAt } from './read.js'

/** What is said only of a private person, right after the name. */
const PERSONAL_REMARK =
  /^(?:,? (?:here(?:$|[,.!\n]| again| from)|speaking|calling|(?:who )?(?:lives|resides|is living|has moved|passed away)|is (?:my|our|the (?:account|card|name|benef|payee|holder))|(?:call|called|phoned|emailed|texted|told|asked|sent|gave|helped|promised|owes) (?:me|us)\b|\(?my (?!view|opinion|fav)|\(?(?:dob|d\.o\.b|date of birth|aged? \d|ssn|\d\d?[ /.]\w{1,9}[ /.](?:19|20[01])\d{1,2}|acct|account (?:n|#|\d)|phone|tel\b|mobile\b|cell\b|e-?mail\b))|['’]s (?:account|address|card|e-?mail|phone|number|birthday|signature|passport|licen[cs]e|ssn|details|ira)\b)/i

/** An email address or a phone number right after the name. */
const CONTACT = /^(?:[ ,(<|:-]+| (?:at|on) )(?:[\w.+-]+@|\+\d|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}|0\d[\d ]{8})/

/** Words of dealings between a customer and a firm. */
const SERVICE =
  /\b(?:please|pls|kindly|dear|customer|client|applicants?|accounts?(?! for)|card|order|refund|invoice|statements?|payments?|transfer|cheque|check|deposit|loan|limit|letter|documents?|booking|appointment|parcel|complaint|mortgage|mandate|app|application|address|e-?mail|phone|password|otp|passport|(?:under)?sign(?:ed|atures?)|request(?:s|ed)?|verif\w+|beneficiar\w+|trustees?|guests?|tenant|package|courier|receipt|reservation|confirmation|certificate|1099|referred|authori[sz]ed|attorney|jointly|married|divorce|received|blocked|spel(?:t|led)|would like|sent|charged|fees|login|ticket|reply|form|kyc|heir|guardian|minor|notary|checking|savings|needs|cannot|can['’]?t|approves?|accept)\b/i

const OWN_VOICE = /\b(?:my|myself|me|i|mine|hi|hello|thanks?)\b/i

/** Words of talk about the famous, books and travel. */
const PUBLIC_TALK =
  /\b(?:stocks?|invest(?:ing|ors?)|etfs?|watchlist|chart|ticker|show me|earnings|markets?|bullish|bearish|dovish|hawkish|rall\w+|valuation|(?:over|under)(?:priced|valued)|outperform\w*|fed|according|thinks?|opinion|views?|interview|speech|tweet\w*|news|books?|quotes?|wrote|written|read|movie|film|songs?|album|play|music|famous|who (?:is|was)|(?<!would |'d )like|(?:(?:tell|teach) me|more|know|learn) about|explain|follow\w*|strategy|style|history|story|character|vs|day \d|visit|trip|flights?|weather|restaurant|recipe)\b/i

/** A customer may use these too, so they count only where nothing speaks for a customer. */
const MARKET_TALK =
  /\b(?:funds?|portfolio|holdings?|position|price|buy(?:ing)?|sell(?:ing)?|bought|sold|dividends?|said|rates?|inflation|economy|tariffs?|compensation|(?<!(?:pick|set|sign|show)(?:ed)? )up|down|target|years|trading|good|bad|worth|short|long|bet|picks?(?! up)|owns?|runs?|manage[sd]?|stake|company|business)\b/i

/** The marks of a report, a table or a list. */
const REPORT =
  /[|%$*#"]|\b(?:20[12]\d|revenues?|income|fiscal|[mb]illion|quarter|net|total|expenses?|assets|acquisitions?|segment|Company|agreement|what|which|how)\b/i

const NO_PERSON_BEFORE =
  /(?:\b(?:the|an?|in|at|near|on|my|our|your|its|this|san|santa|saint|st\.?|fort|port|lake|mount|new|north|south|east|west|buy|sell|bought|sold|short|own|hold|(?:shares|stock) of|(?:order|options?|calls|puts) for|dividends? from)|\d|&) $|,$|(?:\d\.|\n-|\)\.) $|\| ?$/i

const REST_OF_LINE = /[^。\n]{0,44}/y

function isPrivate(site: Site, name: LatinName): boolean {
  const lead = site.before(16, name.start)
  if (
    NO_PERSON_BEFORE.test(lead) ||
    /^(?:San|Santa|Saint|Fort|Port|Lake|Mount) /.test(site.before(name.end - name.start, name.end))
  )
    return false
  const after = site.take(REST_OF_LINE, name.end)
  if (PERSONAL_REMARK.test(after) || CONTACT.test(after)) return true
  if (!isInMessage(site) || /^ ?\|/.test(after)) return false
  const sentence = sentenceAround(site, name.start, name.end)
  if (PUBLIC_TALK.test(sentence)) return false
  const around = site.before(120, name.start) + after
  const isOfMarkets = MARKET_TALK.test(sentence)
  const isOwnAffair =
    SERVICE.test(sentence) || followsDetails(site, name.start) || (OWN_VOICE.test(sentence) && !isOfMarkets)
  if (name.wordCount === 1) return isOwnAffair && !isOfMarkets && !REPORT.test(sentence)
  if (isOwnAffair)
    return name.isTypical
      ? !/\bshould i\b/i.test(sentence)
      : !isOfMarkets && !/\b(?:which|20[12]\d|revenues?|fiscal)\b/i.test(sentence)
  if (isOfMarkets) return false
  // A name that stands alone, or ends a message after a greeting, is a signature or the head of a letter.
  const standsAlone = /^\s*(?:\w+, )?\s*(?:again)?\s*$/.test(sentence)
  if (standsAlone) return SERVICE.test(around) || OWN_VOICE.test(around) || !REPORT.test(around)
  // Talk of the famous starts with their name. Whoever something is for or from is more likely a private person.
  if (/\b(?:for|to|from|by|with|under|cc) $/i.test(lead) && site.start < 60 && !REPORT.test(around))
    return true
  return (
    !REPORT.test(around) &&
    (SERVICE.test(around) || /[À-ỿ]/.test(site.before(name.end - name.start, name.end)))
  )
}

/** The word that ends at an offset. */
function wordBefore(site: Site, end: number): string {
  const text = site.before(30, end)
  let start = text.length
  while (start > 0 && (isLetter(text.charCodeAt(start - 1)) || "'’-".includes(text.charAt(start - 1))))
    start--
  return text.slice(start)
}

/** Outside a message, only details or a remark after a name give it away. They have one of these. */
const MAY_HAVE_DETAILS = /[@+(]|\d[ .-]\d{3}|['’]s |\b(?:lives|resides|DOB|[Pp]hone|[Ee]mail|my)\b/

const CAPITALISED_RUN = /[\w&. -]{0,40}/y

function privateNamesAt(site: Site, start: number): Span[] | undefined {
  if (site.before(1, start) === ' ') {
    const previous = wordBefore(site, start - 1)
    if (isCapitalAt(previous) && !isCommonWord(previous.toLowerCase())) return
  }
  const name = latinNameAt(site, start, 'possible')
  if (!name || name.end < site.end || !isPrivate(site, name) || hasPublicRole(site, start, name.end)) return
  const initials = /(?<![\w.])(?:[A-Z]\. ){1,2}$/.exec(site.before(7, start))?.[0] ?? ''
  return namesAt(site, start - initials.length, 'possible')
}

/** The name whose first word stands before the trigger. One that starts with a given name has a trigger of its own. */
function findFromSecondWord(site: Site): Span[] | undefined {
  if (!isInMessage(site) && !MAY_HAVE_DETAILS.test(site.take(REST_OF_LINE))) return
  const first = wordBefore(site, site.start - 1)
  if (
    !isCapitalAt(first) ||
    isSurelyWord(first.toLowerCase()) ||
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
    trigger: 'de, del, da, di, dos, van, von, bin, bint, binti, al, s/o, d/o',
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
