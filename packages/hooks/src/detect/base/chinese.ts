import { codeSet } from './characters.js'

/** The surnames of about nine in ten people. */
const COMMON_SURNAMES =
  '王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余杜叶程魏苏吕丁卢姚沈钟姜崔谭陆范汪廖' +
  '贾韦邹孟熊秦邱尹薛闫阎雷侯陶贺郝龚邵覃戴莫孔汤萧赖傅'

const LESS_COMMON_SURNAMES =
  '任石金夏付方白江段龙史黎顾毛万钱严武常温康施牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘' +
  '祝包宁尚符舒阮柯纪梅童凌毕季裴霍涂苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶牟艾尤穆卓古吉缪简连芦' +
  '麦褚娄窦戚岑景党宫卜冷晏席卫柏宗瞿桂佟臧闵邬卞姬仇栾隋沙荣巫寇桑郎甄丛仲虞佘池麻洪于司诸慕丘' +
  '刁敖巩苑邝匡鞠荆冀郁胥栗鄢谌奚粟冼蔺厉仝郜阚屠朴禹狄晁芮阙浦邸雍辜裘亓邰嵇湛戎茅檀昝'

/** Far more frequent in words. The last few only begin a compound surname or a nickname. */
const OTHER_SURNAMES =
  '向文单成解阳时农车项费米全应苟边师商明查迟官封谈惠乐南班储原燕楚劳皮' +
  '楼盘满闻伊区海花权强帅盖练廉井祖漆巴丰支卿平计索宣晋相初门云容敬普戈伏鹿薄' +
  '羊乌修赫杭况那宿鲜印隆茹战危玉银哈宾利居尉元展智富尧上东皇公令端老小阿'

export const SURNAMES = COMMON_SURNAMES + LESS_COMMON_SURNAMES + OTHER_SURNAMES

export const isSurname = codeSet(() => SURNAMES)

const isCommonSurname = codeSet(() => COMMON_SURNAMES)
const isLessCommonSurname = codeSet(() => LESS_COMMON_SURNAMES)

/** How surely a character is a surname: from 3 for 王 down to 0 for none. */
export function surnameRank(code: number): number {
  return isCommonSurname(code) ? 3 : isLessCommonSurname(code) ? 2 : Number(isSurname(code))
}

/** Characters of grammar and of everyday verbs, which are in no name of a person or a place. */
export const isFunctionCharacter = codeSet(
  () =>
    '的了是在到给我你您他她它们住址往从去涨跌说把被请寄送与或吗呢吧啊呀哦嘛么这个帮让叫就也还没很想要买卖找跟改填写搬喺嘅',
)
