import { isHan } from '../../base/characters.js'
import { FREQUENT_SURNAMES, isCommonSurname, isFunctionCharacter } from '../../base/chinese.js'
import { type Rule, type Site, spanOf } from '../../base/kind.js'
import { sentenceAround } from '../../base/sentences.js'
import { chineseNameIn, endsName, surnameOf } from './chinese.js'
import { isGivenCharacter, isWordyCharacter } from './given-names.js'
import { followsDetails, hasPublicRole } from './public.js'

/** The last characters of the words that lead to a person: 法人, 显示, 查, 小弟. */
const LEADS_TO_PERSON = '和人示查弟妹姐哥生象文主户戶畀俾成下用理问問系及由替名员員'

/** Words of talk about markets and the people whom they follow. */
export const PUBLIC_TALK =
  /基金|[这這哪][只支]|分[红紅]|[涨漲跌]|股[价價]|走[势勢]|[业業][绩績]|[财財][报報]|估值|[持重加减減建清][仓倉]|[增减減]持|[观觀][点點]|看[好空法多]|怎[么麼][看样樣]|如何|[点點][样樣睇]|[认認][为為]|表示|[预預][测測]|管理|旗下|[产產]品|概念|板[块塊]|[龙龍][头頭]|能[买買]|值得|[书書传傳]|演[讲講]|直播|[讲講][话話]|[发發]布|[采採][访訪]|[记記]者|[理言][论論念]|策略|[风風]格|身家|首富|粉[丝絲]|是[谁誰]|[什甚][么麼]是|多少[钱錢]|投[资資]|私募|上市|背景|[关關]注|[觉覺]得|《/

/** Words of a customer's own affairs. */
const OWN_AFFAIRS =
  /[账賬帳帐][户戶号號]|[开開销銷][户戶]|申[请請]|麻[烦煩]|[谢謝]{2}|[签簽]名|[经經][办辦]|[预預][约約]|[转轉过過][账賬数數]|到[场場]|敬上|[联聯个個改]名|中文|新手|寄|存入|[联聯][系繫络絡]|微信|[电電][话話]|核[对對实實]|[营營][业業][员員]|存折|[补補]材料|投[诉訴]|接待|名[单單]|[付还還收]款|[营營][业業]部|客服|服[务務]人|[工账賬][单單]|回[访訪]|[录錄]音|[拿交]材料|[权權]限|[咨諮][询詢]|[办辦]理|登[记記录錄]|密[码碼]|身份[证證]|[态態]度|上次|[刚剛]才|你[们們](?:公司|[那这這])|[姐兄][弟妹]|夫妻|[父母][子女]/

/** Words of a headline, or of a question about someone. */
const NEWS = /[：【《说說称稱股吗嗎呢]|[会會][见見谈談]|出席|主持|[调調]研|最[近新]|[为為]什|[怎哪]/

/** Further into a text, a surname and a typical character are more often a word: 关键, 冷静. */
const MAX_OFFSET = 100

function findUncued(site: Site) {
  if (/\d,?$|["|]$/.test(site.before(2))) return
  if (
    !isGivenCharacter(site.ahead(1)) &&
    !isCommonSurname(site.trigger) &&
    !'欧司诸慕'.includes(site.trigger)
  )
    return
  const text = site.take(/[\u3400-\u9fff]{0,8}/y, site.start)
  // Most surnames start a word, which shows at the next character.
  if (!isGivenCharacter(text, 1) && surnameOf(text).length < 2) return
  const name = chineseNameIn(text, 'likely')
  if (
    !name ||
    name.length < 2 ||
    !isGivenCharacter(name, name.length - 1) ||
    (name.length < 4 && !isGivenCharacter(name, 1))
  )
    return
  // Four characters with a plain surname are more often a stock's name.
  if (name.length > 3 && surnameOf(name).length < 2) return
  const previous = site.before(1)
  const isOpen =
    !isHan(previous.charCodeAt(0)) || isFunctionCharacter(previous) || LEADS_TO_PERSON.includes(previous)
  const isClosed = endsName(text.slice(name.length))
  const end = site.start + name.length
  const sentence = sentenceAround(site, site.start, end)
  if (PUBLIC_TALK.test(sentence) || /[买買卖賣][了的过過入出]?$|持有$/.test(site.before(2))) return
  // Each sign makes a word less likely and a name more so.
  const isBesideMe = /[我你].?$/.test(site.before(2)) || /^.{0,2}我/.test(text.slice(name.length))
  const isOwnAffair =
    isBesideMe || followsDetails(site, site.start) || OWN_AFFAIRS.test(site.before(40) + sentence)
  const signs = [
    isOpen,
    isClosed,
    name.length > 2,
    isCommonSurname(name),
    !isWordyCharacter(name, name.length - 1),
    isOwnAffair,
  ]
  const isInChat = isOwnAffair || (isOpen && text === name && site.start < 24 && !NEWS.test(sentence))
  if (!isInChat || signs.filter(Boolean).length < 4) return
  return hasPublicRole(site, site.start, end) ? undefined : spanOf('name', site.start, name)
}

/** A surname and a typical given name with no cue, in a sentence about a customer's own affairs. */
export const uncuedChineseRule: Rule = {
  trigger: FREQUENT_SURNAMES,
  lastOffset: MAX_OFFSET,
  find: findUncued,
}
