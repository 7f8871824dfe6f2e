import { codeSet } from './characters.js'
import { lazy } from './lazy.js'

/** The Simplified characters of the detector's word lists, each followed by its Traditional form. */
const FORMS =
  '电電话話机機号號码碼联聯络絡传傳拨撥证證护護账賬帐帳户戶单單编編级級额額价價债債税稅资資产產现現润潤净淨权權数數费費经經' +
  '达達发發计計贷貸应應货貨誉譽预預购購赚賺赔賠亏虧红紅买買卖賣营營盘盤损損开開规規总總仓倉时時间間验驗钥鑰东東银銀货貨' +
  '邮郵务務员員顾顧问問亲親妈媽爷爺儿兒孙孫妇婦师師继繼监監紧緊请請转轉给給汇匯镇鎮乡鄉县縣区區龙龍门門湾灣楼樓栋棟厦廈' +
  '园園讯訊书書钉釘飞飛称稱实實当當属屬们們这這为為诞誕历曆条條约約赵趙钱錢吴吳郑鄭冯馮陈陳卫衛蒋蔣韩韓杨楊许許吕呂张張' +
  '严嚴华華谢謝邹鄒苏蘇范範鲁魯韦韋马馬凤鳳贺賀汤湯罗羅毕畢乐樂齐齊黄黃萧蕭庞龐纪紀项項梁樑蓝藍闵閔贾賈颜顏钟鍾骆駱万萬' +
  '卢盧邓鄧龚龔陆陸荣榮储儲刘劉叶葉赖賴乔喬谭譚温溫庄莊阎閻连連欧歐聂聶关關兰蘭伟偉国國强強军軍丽麗杰傑涛濤刚剛辉輝鹏鵬' +
  '宁寧婷婷颖穎莹瑩庆慶义義诗詩仪儀贤賢凯凱轩軒云雲兴興长長爱愛艳艷静靜晓曉锋鋒维維铭銘鸿鴻绍紹顺順胜勝宝寶贵貴莲蓮来來' +
  '说說与與对對还還没沒吗嗎么麼个個帮幫让讓过過从從会會办辦启啟咏詠岚嵐娴嫻钦欽钧鈞扬揚贞貞诚誠谦謙娅婭彦彥麦麥简簡饶饒诸諸头頭写寫签簽'

const traditionalForms = lazy(() => {
  const forms = new Map<number, string>()
  for (let index = 0; index < FORMS.length; index += 2)
    forms.set(FORMS.charCodeAt(index), FORMS.charAt(index + 1))
  return forms
})

/** A word in Traditional characters, so that lists need only the Simplified one. */
export function toTraditional(word: string): string {
  const forms = traditionalForms()
  let result = ''
  let done = 0
  for (let index = 0; index < word.length; index++) {
    const form = forms.get(word.charCodeAt(index))
    if (!form) continue
    result += word.slice(done, index) + form
    done = index + 1
  }
  return result + word.slice(done)
}

/** Gives a test of whether a text's first character, or the one at an offset, is one of these in either script. */
export function characterSet(characters: string): (text: string, offset?: number) => boolean {
  const has = codeSet(() => characters + toTraditional(characters))
  return (text, offset = 0) => offset >= 0 && offset < text.length && has(text.charCodeAt(offset))
}

/** The surnames of about nine in ten people. */
const COMMON_SURNAMES =
  '王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余杜叶程魏苏吕丁卢姚沈钟姜崔谭陆范汪廖' +
  '贾韦邹孟熊秦邱尹薛闫阎雷侯陶贺郝龚邵覃戴莫孔汤萧赖傅'

const LESS_COMMON_SURNAMES =
  '任石金夏付方白江段龙史黎顾毛万钱严武常温康施牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘' +
  '祝包宁尚符舒阮柯纪梅童凌毕季裴霍涂苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶牟艾尤穆卓古吉缪简连芦' +
  '麦褚娄窦戚岑景党宫卜冷晏席卫柏宗瞿桂佟臧闵邬卞姬仇栾隋沙荣巫寇桑郎甄丛仲虞佘池麻洪于司诸慕丘'

/** Rare as surnames, or far more frequent as words. They count only after a cue. */
const OTHER_SURNAMES =
  '向文单成解阳时农车项费米全应苟边师商刁敖巩明查苑迟邝官封谈匡鞠惠荆乐冀郁胥南班储原栗燕楚鄢劳谌奚皮粟冼蔺' +
  '楼盘满闻厉伊仝区郜海阚花权强帅屠豆朴盖练廉禹井祖漆巴丰支卿狄平计索宣晋相初门云容敬扈晁芮普阙浦戈伏鹿薄邸' +
  '雍辜羊乌母裘亓修邰赫杭况那宿鲜印逯隆茹战危玉银亢嵇哈湛宾戎勾茅利居揭尉斯元束檀衣展阴昝智幸奉植衡富尧闭由' +
  '鐘锺麥區簡馮葉饒鄺嶽'

/** As a list of triggers. */
export const FREQUENT_SURNAMES = [...COMMON_SURNAMES, ...LESS_COMMON_SURNAMES].join(', ')

export const COMPOUND_SURNAME =
  /^(?:[欧歐][阳陽]|司[马馬徒空]|上官|[诸諸]葛|[东東]方|皇甫|尉[迟遲]|公[孙孫]|慕容|[长長][孙孫]|宇文|夏侯|令狐|端木|南[宫宮]|西[门門]|[独獨]孤|[轩軒][辕轅]|申屠|呼延|[闻聞]人|澹台|[钟鍾][离離]|百里|完[颜顏]|拓跋|赫[连連]|太史|[张張][简簡]|范姜)/

export const isCommonSurname = characterSet(COMMON_SURNAMES)
export const isFrequentSurname = characterSet(COMMON_SURNAMES + LESS_COMMON_SURNAMES)
export const isSurname = characterSet(
  `${COMMON_SURNAMES}${LESS_COMMON_SURNAMES}${OTHER_SURNAMES}上东皇公长宇令端西独轩呼澹百完拓太`,
)

/** Characters of grammar and of everyday verbs, which are in no name of a person or a place. */
export const isFunctionCharacter = characterSet(
  '的了是在到给我你您他她它们住址往从去涨跌说把被请寄送与或吗呢吧啊呀哦嘛么这个帮让叫就也还没很想要买卖找跟改填写搬喺係嘅',
)
