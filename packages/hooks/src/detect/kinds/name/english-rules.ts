import { CAPITALISED_PAIR, isCapitalAt, isDigit, isLetter } from '../../base/characters.js'
import { isCommonWord } from '../../base/english.js'
import type { Rule, Site, Span } from '../../base/kind.js'
import { isGivenName } from './given-names.js'
import { type LatinName, latinNameAt } from './latin.js'
import { hasPublicRole, isPublicLatinName } from './public.js'
import { nameAt, namesAfter, namesAt } from './read.js'

const textOf = (site: Site, { start, end }: Span) => site.before(end - start, end)

const endsLine = (site: Site, { end }: Span) => /^[.!]? *(?:$|[\r\n(,|<"])/.test(site.ahead(4, end))

const isNotPossessive = (site: Site) => (name: Span) => !/['’]/.test(site.ahead(1, name.end))

const introduction: Rule = {
  trigger: "i'm, i am, call me, calls me, go by, known as, myself, this is, it's",
  find(site) {
    if (site.ahead(1) !== ' ') return
    const isAboutSelf = !/^(?:this is|it's|known as)$/.test(site.trigger)
    const start = site.end + (site.ahead(7) === ' called' ? 8 : 1)
    const name = nameAt(site, start, isAboutSelf ? 'likely' : 'possible')
    return name && [name].filter(isNotPossessive(site))
  },
}

const honorific: Rule = {
  trigger:
    'mr, mrs, ms, miss, mx, dr, prof, mdm, madam, sir, herr, frau, monsieur, madame, mme, señor, señora, sra',
  find(site) {
    const written = site.before(site.end - site.start, site.end)
    if (!/^mrs?$/i.test(written) && !/^[A-Z][a-zñ]/.test(written)) return
    const gap = site.take(/\.? ?/y)
    // In "12 Elm Dr. Springfield" it is a street.
    if (!gap || (site.trigger === 'dr' && /\d (?:[A-Z]\w+ ){1,3}$/.test(site.before(40)))) return
    const name = nameAt(site, site.end + gap.length, 'sure')
    if (name && !isPublicLatinName(textOf(site, name)) && !hasPublicRole(site, name.start, name.end))
      return name
  },
}

const RELATIVE_LINK = /^(?:-in-law)?(?:,? (?:(?:who )?is )?(?:(?:named|called) )?|:? ?\(?)/

const relative: Rule = {
  trigger: `wife, husband, spouse, partner, son, daughter, child, kid, mother, mom, mum, father, dad, brother, sister, uncle, aunt,
    cousin, nephew, niece, grandson, granddaughter, grandmother, grandfather, grandma, grandpa, fiance, fiancee, boyfriend,
    girlfriend, friend, colleague, coworker, boss, neighbor, neighbour, roommate, landlord, tenant, accountant, lawyer, attorney,
    solicitor, assistant, adviser, advisor, planner, banker, broker, agent, rep, representative, manager`,
  find(site) {
    if (!/\b(?:my|our|his|her|your|their) (?:[\w-]+ ){0,2}$/i.test(site.before(36))) return
    // "My broker Interactive Brokers" and "my agent Allianz" are firms.
    const mayBeFirm = /^(?:partner|advis[eo]r|broker|agent|manager|assistant)$/.test(site.trigger)
    return namesAfter(site, RELATIVE_LINK, mayBeFirm ? 'possible' : 'likely')
  },
}

const dealings: Rule = {
  trigger: `spoke to, spoke with, speak to, speak with, speaking to, speaking with, talk to, talked to, talking to, chatted with,
    met, meet, met with, meeting with, ask, ask for, asked, tell, told, contact, call, email, text, remind, pay, add, remove,
    behalf of, belongs to, addressed to, payable to, made out to, registered to, care of, c/o, signed by, helped by, named,
    From:, To:, Cc:`,
  find(site) {
    if (site.ahead(1) !== ' ' && site.ahead(2) !== ': ') return
    const start = site.end + site.take(/:? /y).length
    const names = namesAt(site, start, 'possible')
    // Without a first name, "add Palantir Foundry" is no person.
    const isOfThings = /^(?:add|remove|pay|call|text|meet|met|named)$/.test(site.trigger)
    return isOfThings
      ? names.filter((name) => isGivenName(textOf(site, name).toLowerCase().split(' ', 1)[0] ?? ''))
      : names
  },
}

const payment: Rule = {
  trigger: 'send, sent, transfer, transferred, wire, wired, payment, paid, gift, forward',
  find(site) {
    const gap = /^(?: [^\s.]+(?:\.\d+)?){0,5}? (?:to|from) /.exec(site.take(/[^\n,;!?]{0,40}/y))?.[0]
    return gap ? namesAt(site, site.end + gap.length, 'possible') : undefined
  },
}

const greeting: Rule = {
  trigger: 'dear, hi, hello, hey, good morning, good afternoon, good evening, welcome, welcome back',
  find(site) {
    const gap = site.take(/,? ?/y)
    const names = gap
      ? namesAt(site, site.end + gap.length, site.trigger === 'dear' ? 'likely' : 'possible')
      : []
    const last = names.at(-1)
    return last && /^(?:$|[,.!:;\r\n]| [-—]| here| speaking| I\b)/.test(site.ahead(9, last.end))
      ? names
      : undefined
  },
}

const signOff: Rule = {
  trigger: `regards, rgds, sincerely, faithfully, truly, respectfully, cordially, warmly, wishes, cheers, thanks, thank you, thx,
    in advance, best, yours, love, br`,
  find(site) {
    const gap = site.take(/[,.!]?\s{0,6}[-—~]{0,2} ?/y)
    const isOnNextLine = gap.includes('\n')
    const isFormal = /^(?:regards|rgds|sincerely|faithfully|cordially)$/.test(site.trigger)
    if (!gap || (gap === ' ' && !isFormal && !/^(?:cheers|th)/.test(site.trigger))) return
    if (
      /^(?:best|yours|love|br|truly|wishes)$/.test(site.trigger) &&
      !gap.startsWith(',') &&
      !isCapitalAt(site.before(site.end - site.start, site.end))
    )
      return
    const name = nameAt(
      site,
      site.end + gap.length,
      isFormal ? 'sure' : isOnNextLine || gap !== ' ' ? 'likely' : 'possible',
    )
    return name && (isFormal || endsLine(site, name)) ? name : undefined
  },
}

/** A dash and a name that end the text, and no list. */
const dashSignature: Rule = {
  trigger: '- , — , ~ ',
  find(site) {
    if (!/[.!?]\s+-?$/.test(site.before(5)) || /\n\s*- /.test(site.before(300))) return
    const name = nameAt(site, site.end, 'possible')
    return name && /^[.\s]*$/.test(site.ahead(3, name.end)) ? name : undefined
  },
}

/** The start of the word that ends at an offset. */
function wordBefore(site: Site, end: number): string {
  const text = site.before(30, end)
  let start = text.length
  while (start > 0 && (isLetter(text.charCodeAt(start - 1)) || "'’-".includes(text.charAt(start - 1))))
    start--
  return text.slice(start)
}

/** "Priya here", "Tom speaking", "Anna is my daughter". A full name is read by `uncued`. */
const nameFirst: Rule = {
  trigger: 'here, speaking, is my',
  find(site) {
    const word = site.before(1) === ' ' ? wordBefore(site, site.start - 1) : ''
    const start = site.start - 1 - word.length
    if (
      !word ||
      !isGivenName(word.toLowerCase()) ||
      !/(?:^|[,.!\n:] ?|\b(?:hi|hey|hello) )$/i.test(site.before(8, start))
    )
      return
    return nameAt(site, start, 'possible')
  },
}

/** What is said only of a private person, or contact details, right after a name. */
const PERSONAL_AFTER =
  /^(?:,? (?:here\b|speaking|calling|(?:who )?(?:lives|resides|is living|has moved|moved to|passed away)|is (?:my|our|the (?:account|card|name|benef|payee|holder))|\(?(?:my|our) (?!view|opinion|fav)|\(?(?:dob|d\.o\.b|date of birth|aged? \d|ssn|acct|account (?:n|#|\d)|phone|tel\b|mobile|cell\b|e-?mail\b))|[ ,(<|:-]+(?:[\w.+-]+@|\+\d|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}|0\d[\d ]{8})|['’]s (?:account|address|card|e-?mail|phone|number|birthday|signature|passport|licen[cs]e|ssn|details|ira)\b|(?:,|\r?\n) ?(?:\d{1,5}[a-z]?,? [A-ZÀ-Þ][a-zß-ÿ]+ |(?:flat|apt|unit|suite|p\.?o\.? box)\b))/i

/** Words of dealings between a customer and a firm. */
const SERVICE =
  /\b(?:my|me|i|please|pls|kindly|dear|customer|client|account(?! for)|card|order|refund|invoice|statement|payment|transfer|booking|reservation|appointment|delivery|parcel|package|ticket|complaint|claim|policy|application|address|e-?mail|phone|password|signed|beneficiary|insured|patient|tenant)\b/i

/** Words of talk about markets, news, books and the famous. */
const PUBLIC_TALK =
  /\b(?:stocks?|shares|invest\w*|funds?|etfs?|earnings|markets?|portfolio|price|buy|sell|bullish|bearish|rall\w+|dividends?|valuation|revenue|fed|said|says?|according|thinks?|opinion|views?|interview|tweets?|news|books?|quotes?|wrote|written|movie|film|songs?|album|play|music|famous|who (?:is|was)|about|like|explain|strategy|style|history|story|character|vs)\b/i

const NOT_A_PERSON_BEFORE =
  /(?:\b(?:the|an?|in|at|near|on|my|our|your|its|this|san|santa|saint|st\.?|fort|port|lake|mount|new)|\d|&) $/i

const PERSON_BEFORE =
  /\b(?:to|from|with|for|by|and|is|was|as|be|not|that|customer|client|user|name) $|(?:^|[\n.!?:] ?)$/i

function isPrivate(site: Site, name: LatinName): boolean {
  const before = site.before(160, name.start)
  if (NOT_A_PERSON_BEFORE.test(before)) return false
  const after = site.take(/[^。]{0,56}/y, name.end)
  if (PERSONAL_AFTER.test(after)) return true
  if (!name.isTypical && !PERSON_BEFORE.test(before)) return false
  const sentence = `${/(?:[^.!?\n]|\.\S)*$/.exec(before)} ${/^[^.!?\n]*/.exec(after)}`
  if (PUBLIC_TALK.test(sentence)) return false
  if (!name.isTypical)
    return SERVICE.test(sentence) && /\b(?:my|me|i|please|customer|client)\b/i.test(sentence)
  return SERVICE.test(sentence) || (SERVICE.test(before + after) && !PUBLIC_TALK.test(before + after))
}

/** Two capitalised words or more, with no cue: they are a private person's name if the talk around them is. */
const uncued: Rule = {
  trigger: CAPITALISED_PAIR,
  find(site) {
    if (isDigit(site.before(1, site.end).charCodeAt(0))) return
    const first = wordBefore(site, site.start - 1)
    const lower = first.toLowerCase()
    if (!isCapitalAt(first) || (isCommonWord(lower) && !isGivenName(lower))) return
    const start = site.start - 1 - first.length
    const previous = site.before(1, start) === ' ' ? wordBefore(site, start - 1) : ''
    if (isCapitalAt(previous) && !isCommonWord(previous.toLowerCase())) return
    const name = latinNameAt(site, start, 'possible')
    if (!name || name.end <= site.start || !isPrivate(site, name) || hasPublicRole(site, start, name.end))
      return
    return namesAt(site, start, 'possible')
  },
}

export const englishRules = [
  introduction,
  honorific,
  relative,
  dealings,
  payment,
  greeting,
  signOff,
  dashSignature,
  nameFirst,
  uncued,
]
