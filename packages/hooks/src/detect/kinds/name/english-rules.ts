import { isCapitalAt } from '../../base/characters.js'
import type { Rule, Site, Span } from '../../base/kind.js'
import { isGivenName } from './given-names.js'
import { hasPublicRole, isInConversation, isPublicLatinName } from './public.js'
import { nameAt, namesAfter, namesAt } from './read.js'

const textOf = (site: Site, { start, end }: Span) => site.before(end - start, end)

const endsLine = (site: Site, { end }: Span) => /^[.!]? *(?:$|[\r\n(,|<"]|P\.?S)/.test(site.ahead(5, end))

const NATIONALITY = /^(?:[a-z]+(?:ian|ese|ish|can|man|ean)|french|dutch|swiss|greek|thai|israeli)$/

/** "Hi, it's Jonah." has a greeting before the trigger, and one word after it. */
const isGreetedAlone = (site: Site) =>
  /\b(?:hi|hey|hello)[,.!]? $/i.test(site.before(9)) &&
  /^(?:$|[,.!\n])/.test(site.ahead(1, site.end + site.take(/ [A-Za-z]{0,16}/y).length))

const introduction: Rule = {
  trigger:
    "i'm, im, i am, i go by, call me, calls me, called me, myself, this is, here is, it's, it is, that's",
  find(site) {
    if (site.ahead(1) !== ' ') return
    const link =
      /^ (?:(?:called|under|spelled|spelt|actually|just|me,) )?/.exec(site.take(/ [a-z,]{0,8} ?/y))?.[0] ??
      ' '
    const isAboutSelf = !/ is$|'s$/.test(site.trigger) || link.length > 1 || isGreetedAlone(site)
    const name = nameAt(site, site.end + link.length, isAboutSelf ? 'likely' : 'possible')
    const word = name && textOf(site, name).toLowerCase()
    if (!word || /['’]/.test(site.ahead(1, name.end))) return
    return NATIONALITY.test(word) && !isGivenName(word) ? undefined : name
  },
}

/** Whether the trigger is a title, unlike in "5 ms. Attempt", "12 Elm Dr. Leeds" and "Earnings Miss Estimates". */
function isTitle(site: Site): boolean {
  const written = site.before(site.end - site.start, site.end)
  const before = site.before(40)
  if (/^mrs?$/.test(site.trigger))
    return /^(?:[Mm]rs?|MRS?)$/.test(written) && !/\b(?:an?|the|this) $/i.test(before)
  if (!/^[A-Z][a-zñ]/.test(written)) {
    return (
      /^(?:ms|dr)$/.test(written) &&
      /\b(?:to|with|for|from|and|is|am|by|dear|ask) $/i.test(before) &&
      site.ahead(1) === '.'
    )
  }
  if (site.trigger === 'miss') return !/(?:\b(?!Dear|Hi|Hello|Ask)[A-Z]\w*|n['’]t) $/.test(before)
  return !/\d ?$|\d (?:[A-Z]\w+ ){1,3}$/.test(before)
}

const honorific: Rule = {
  trigger:
    'mr, mrs, ms, miss, mx, dr, prof, mdm, madam, sir, herr, frau, monsieur, madame, mme, señor, señora, sra',
  find(site) {
    const gap = site.take(/\.? ?/y)
    if (!gap || !isTitle(site)) return
    const name = nameAt(site, site.end + gap.length, 'sure')
    if (!name || isPublicLatinName(textOf(site, name)) || hasPublicRole(site, name.start, name.end)) return
    return isInConversation(site) ? name : undefined
  },
}

const RELATIVE_LINK = /^(?:-in-law)?(?:,? (?:(?:who )?is )?(?:(?:named|called) )?|:? ?\(?)/

const relative: Rule = {
  trigger: `wife, husband, spouse, partner, son, daughter, child, kid, mother, mom, mum, father, dad, brother, sister, uncle, aunt,
    cousin, nephew, niece, grandson, granddaughter, grandmother, grandfather, grandma, grandpa, stepdad, stepmom, stepson, fiance, fiancee, boyfriend,
    girlfriend, friend, colleague, coworker, boss, neighbor, neighbour, roommate, landlord, tenant, accountant, lawyer, attorney,
    solicitor, cpa, driver, assistant, adviser, advisor, planner, banker, broker, agent, rep, representative, manager`,
  find(site) {
    if (
      !site.trigger.startsWith('step') &&
      !/\b(?:my|our|his|her|your|their) (?:[\w-]+ ){0,2}$/i.test(site.before(36))
    )
      return
    if (!isInConversation(site)) return
    // "My broker Interactive Brokers" and "my agent Allianz" are firms.
    const mayBeFirm =
      /^(?:partner|advis[eo]r|broker|agent|manager|assistant)$/.test(site.trigger) &&
      !/\byour agent$/i.test(site.before(11, site.end))
    return namesAfter(site, RELATIVE_LINK, mayBeFirm ? 'possible' : 'likely')
  },
}

/** Verbs of dealing with a person, and what leads from them to the name. */
const DEALING_LINK = /^(?: (?:to|with|for|by|of|under))?:? /

const dealings: Rule = {
  trigger: `spoke, spoken, speak, speaking, talk, talked, talking, chatted, met, meet, meeting, ask, asked, tell, told, contact, reach,
    call, ring, email, text, remind, pay, add, remove, behalf, belongs, addressed, payable, made out, registered, c/o, signed, helped,
    assisted, served, named, booked, listed, someone called, someone named, leave it, From:, To:, Cc:`,
  find(site) {
    const gap = DEALING_LINK.exec(site.take(/:? ?[a-z]{0,5}:? ?/y))?.[0]
    if (!gap || (/^(?:registered|listed|served|booked|payable|addressed)$/.test(site.trigger) && gap === ' '))
      return
    const isOfPeople =
      /^(?:spoke|speak|talk|ask|tell|told|ring|remind|helped|someone|leave)/.test(site.trigger) &&
      site.start < 200
    const names = namesAt(site, site.end + gap.length, isOfPeople ? 'likely' : 'possible')
    const last = names.at(-1)
    if (
      !last ||
      !/^(?:add|remove|reach|call|text|meet|met|named|listed|served|registered)$/.test(site.trigger)
    )
      return names
    // "Add Palantir Foundry" and "add Robert Half to my watchlist" are about things.
    const after = site.take(/[^.\n]{0,30}/y, last.end)
    if (/watch|portfolio|stock|shares|position/i.test(after)) return
    const isPersonal = /^ as |account/.test(after) || /\b(?:my|me|i|please|pls)\b/i.test(site.before(60))
    return names.filter((name) => isPersonal || startsWithGivenName(site, name))
  },
}

const startsWithGivenName = (site: Site, name: Span) =>
  isGivenName(textOf(site, name).toLowerCase().split(' ', 1)[0] ?? '')

const payment: Rule = {
  trigger: 'send, sent, zelle, venmo, transfer, transferred, wire, wired, payment, paid, gift, forward',
  find(site) {
    const gap = /^(?: [^\s.,]+(?:[.,]\d+)*){0,5}? (?:to|from) /.exec(site.take(/[^\n;!?]{0,40}/y))?.[0]
    return gap ? namesAt(site, site.end + gap.length, 'possible') : undefined
  },
}

/** "The booking is under Cohen". */
const booking: Rule = {
  trigger: 'is under, was under, be under',
  find: (site) =>
    /\b(?:booking|reservation|order|account|policy) (?:should |may )?$/i.test(site.before(20))
      ? namesAfter(site, /^ /, 'likely')
      : undefined,
}

/** The short labels of a form, whose value fills the line. */
const formField: Rule = {
  trigger: 'First:, Last:, Given:, Middle:',
  find(site) {
    if (!'\n'.includes(site.before(1))) return
    const name = nameAt(site, site.end + site.take(/ {0,4}/y).length, 'sure')
    return name && '\n'.includes(site.ahead(1, name.end)) ? name : undefined
  },
}

const greeting: Rule = {
  trigger: 'dear, hi, hello, hey, good morning, good afternoon, good evening, welcome, welcome back',
  find(site) {
    const gap = /^[,!]? ?(?:its )?/.exec(site.take(/[,!]? ?i?t?s? ?/y))?.[0]
    if (!gap) return
    const names = namesAt(site, site.end + gap.length, 'likely')
    const last = names.at(-1)
    if (!last) return
    const after = site.take(/[^\n。]{0,24}/y, last.end)
    if (/^(?: from [A-Z]\w+)? (?:here|speaking)\b/.test(after)) return names
    if (!/^(?:$|[,.!:;\r]| [-—]| I\b)/.test(after)) return
    return site.trigger === 'dear' ? names : namesAt(site, site.end + gap.length, 'possible')
  },
}

const signOff: Rule = {
  trigger: `regards, rgds, sincerely, faithfully, truly, respectfully, cordially, warmly, wishes, cheers, thanks, thank you, thx,
    advance, with respect, greetings, saludos, best, yours, love, br`,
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
    const isOwn = /\b(?:my|me|please|order|account)\b/i.test(site.before(120))
    const name = nameAt(site, site.end, isOwn ? 'likely' : 'possible')
    return name && /^[.\s]*$/.test(site.ahead(3, name.end)) ? name : undefined
  },
}

export const englishRules = [
  introduction,
  honorific,
  relative,
  dealings,
  payment,
  booking,
  formField,
  greeting,
  signOff,
  dashSignature,
]
