import type { Examples, Kind, Rule } from '../../base/kind.js'
import { chineseRules } from './chinese-rules.js'
import { englishRules } from './english-rules.js'
import { CUES, fits, read } from './labels.js'
import { nameAt } from './read.js'
import { uncuedRules } from './uncued.js'
import { uncuedChineseRule } from './uncued-chinese.js'

const CORRECTION =
  /\b(?:is|it['’]?s|be|read|reads|says?|as|to|not|from|of|spelled|spelt)[:,]? ["'“]?|[是成为為叫][“"「]?/gi

/** "My name is misspelt: it should be Jon, not John", "名字写错了，不是王建国，是王建军". */
const correction: Rule = {
  trigger: 'name, surname, 名字, 姓名, 户名',
  find(site) {
    const label = site.before(30, site.end)
    if (
      /name$/i.test(label) &&
      !/\b(?:my|his|her|the|wrong|last|first|full|['’]s) (?:sur)?name$/i.test(label)
    )
      return
    const rest = site.take(/[^\n。]{0,110}/y)
    if (
      !/wrong|incorrect|spel|typo|mistake|correct|change|update|should|\bnot\b|on (?:the|my)|[错錯误誤改]|不[是对對]|更正/i.test(
        label + rest,
      )
    )
      return
    return Array.from(rest.matchAll(CORRECTION)).flatMap(
      ({ 0: link, index }) => nameAt(site, site.end + index + link.length, 'likely') ?? [],
    )
  },
}

export const name: Kind<'name'> = {
  name: 'name',
  cues: CUES,
  fits,
  read,
  rules: [correction, ...englishRules, ...uncuedRules, ...chineseRules, uncuedChineseRule],
}

export const examples: Examples = {
  found: [
    '我叫«王建国»，«王»先生就行，«建国»也行',
    '我是«欧阳娜娜»，我老婆«李秀英»也想开户',
    '姓名：«阿依古丽·买买提»',
    '名字写错了，不是«王建国»，是«王建军»',
    '请问您的姓名？\n«陈晓»',
    '«张»经理让我转给«刘志强»',
    'my name is «mei tan» and i need help',
    "Hi, I'm «José García-López». «José» is fine.",
    'Please add my wife, «Anneke van der Berg», as a beneficiary',
    'my name is «bill long»',
    '昨天是«纪晓彤»接待的我',
    'Order placed by «Špela Zupančič» was never confirmed',
    'Hi 我是«Kelly 吴»，想改密码',
    '我助理«祁雯»明天过去',
    'Hey! «Solveig» from Norway here.',
    "hello it's «Tobiah», we got cut off",
    'The booking is under «Achterberg»',
    'Make it payable to «K. L. Ashworth»',
    'Beneficiaries: «Ann Lee» 60% and «Tom Reyes» 40%',
    'Dear Ms. «Okafor»,',
    'Kind regards,\n«Tuomas Virtanen»',
    "What's your full name? «Oluwaseun Adeyemi»",
    'The refund should have gone to «Sarah J. Connor» last week',
    '{"name":"«Li Ning»","phone":null}',
    'name,city\n«Ann Price»,Leeds',
  ],
  kept: [
    '巴菲特为什么减持苹果',
    '这只基金的基金经理张坤怎么样',
    '董事长王传福先生表示',
    '李宁的股价',
    'Stocks fell. - Bloomberg',
    'Hello, this is Coinbase related',
    '这只股票跟张江高科哪个分红高',
    'Is Eli Lilly undervalued next to Novo Nordisk?',
    'Waiting 1 ms. Attempt 2 failed.',
    "getByRole('button', { name: 'Dismiss' })",
    'const name = useClientName()',
    '我周一卖了白云山',
    '我觉得王亚伟过气了',
    'Can I buy Martin Marietta in my IRA account?',
    'Nick Train apologised again',
    'Earnings Miss Estimates',
    '我是新手',
    '我是黄金会员',
    '我是方正证券的客户',
    'Should I move my account to Charles Schwab?',
    'What does Howard Marks think of my portfolio?',
    "I'm Canadian and I'm new here",
    'my name is misspelled on the card',
    '{"symbol":"LLY","name":"Eli Lilly"}',
    '{"code":"002959","name":"林海峰"}',
  ],
}
