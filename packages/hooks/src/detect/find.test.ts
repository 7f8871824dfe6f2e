import { describe, expect, test } from 'vitest'
import { marked, unmarked } from '../../test/pii-cases.js'
import { createDetector, defaultDetector, withLexicon } from './detector.js'
import { findSpans } from './find.js'

function check(example, { detector = defaultDetector, context = undefined } = {}) {
  const text = unmarked(example)
  expect(marked(text, findSpans(detector, text, context))).toBe(example)
}

describe('structure', () => {
  test.each([
    ['a sparse row and a blank line', 'name,phone,type\n«Ann»,,cash\n\n«Bob»,«91234567»,margin'],
    ['a title above the header', 'Clients,,\nName,Phone,City\n«Ann Lee»,«91234567»,Leeds'],
    ['lone carriage returns', 'name;phone\r«Ann Lee»;«91234567»\r«Bo Lin»;«91234568»'],
    ['a quoted line break', 'address,phone\n"«1 Elm St\nLeeds»",«91234567»\n,«91234568»'],
    ['numbers from a spreadsheet', 'phone,birth date,amount\n«62345678».0,«27455»,13 912 345 678'],
    ['columns set apart by spaces', 'name      phone      volume\n«Ann Lee»   «91234567»   13812345678'],
    ['Markdown', '| 姓名 | 资金账号 | 总市值 |\n|---|---|---|\n| «张三» | «310258» | 13812345678 |'],
    ['labels in the first column', '| Name | «Ola Nordmann» |\n| Phone | «91234567» |\n| Plan | Gold |'],
    [
      'HTML',
      '<tr>\n<th>Name</th>\n<th>Phone</th></tr>\n<tr><td><b>«Ola Berg»</b></td>\n<td>«91234567»</td></tr>',
    ],
    [
      'bare arrays',
      '{"fields":["phone","vol"],"items":[["«91234567»",13812345678],\n["«91234568»",13912345678]]}',
    ],
    ['CSV after bare arrays', '{"fields":["vol","amt"],"items":[[1,2]]} and\ncity,phone\nLeeds,«91234567»'],
    ['a header on the line of JSON', '{"total":1.5} phone,city\n«91234567»,Leeds'],
    [
      'a header on the line of bare arrays',
      '{"fields":["vol","amt"],"items":[[1,2]]}name,phone\n«Bo»,«91234567»',
    ],
    ['a longer key for the list', '{"data_columns":["phone","vol"],"rows":[["«91234567»",1]]}'],
    ['CSV after a stray tag', 'Use <tr> here.\ncity,phone\nLeeds,«91234567»'],
    ['Traditional heads', '手機號碼,成交額\n«91234567»,13812345678'],
    ['a list of stocks', 'symbol,name\nLLY,Eli Lilly\nRHI,Robert Half'],
    ['JSON quoted in a log line', 'body="{\\"password\\":\\"«abc def»\\",\\"name\\":\\"«张三»\\"}"'],
    ['literals in JSON', '[{"otp":«482913»},{"otp":true,"name": null},["密码：",4111,""]]'],
    ['a line break before an address', '"cc\\n«bo.lin@example.org»"'],
  ])('%s', (_, example) => check(example))
})

describe.each(['\n', ' '])('between reports, parted by %j', (gap) => {
  const chinese = '沪指午后震荡回升，两市成交额较上一交易日放量，北向资金全天净流入。'.repeat(20)
  const english = 'The index closed higher as yields eased and the dollar weakened. '.repeat(10).trim()
  test.each([
    [chinese, '这笔钱是«赵立新»转过来的。'],
    [chinese, '转托管到«0147736250»。'],
    [chinese, '可以搜«dafei_invest»，头像是只猫。'],
    [chinese, '外婆是«1941年2月9日»的。'],
    [english, 'The refund should have gone to «Sarah Connor».'],
    [english, 'It went to «Flat 3, Rosemont, Leeds LS6 2AB» by mistake.'],
  ])('a message is read as it is alone, case %#', (report, message) => {
    for (const lead of [report, report.slice(-99)]) check([lead, message, report].join(gap))
  })
})

test('the end of a very long list of names is hidden in stretches, and the prose after it is judged again', () => {
  const prose = `（完）${'今天的收盘数据如下。'.repeat(3)}基金经理王建国看好白酒板块。`
  const text = `客户名单：${'周雅婷、赵立新、'.repeat(5000)}${prose}`
  const spans = findSpans(defaultDetector, text)
  expect(spans.length).toBeLessThan(7000)
  expect(marked(text, spans).replace(/«[^»]*»|、/g, '')).toBe(`客户名单：${prose}`)
})

describe('context', () => {
  test.each([
    ['«Li Ning»', { key: 'name', siblings: ['name', 'phone'] }],
    ['Li Ning', { key: 'name', siblings: ['name', 'code', 'price'] }],
    ['Robert Half', { key: 'name', parent: 'holdings' }],
    ['Robert Half', { key: 'fundName' }],
    ['«김민준»', { key: 'full_name' }],
    ['«say "hi" 2x»', { key: 'password' }],
    ['«310258»', { key: 'account_no' }],
    ['13812345678', { key: 'entrust_no' }],
    ['«Thandiwe Ncube»', { asked: 'Happy to help. Could I have your name, please?' }],
    ['«陈晓»，«1985.3.12»', { asked: '为了核实身份，请提供您的姓名和出生日期。' }],
    ["it's «91234567»", { asked: 'What is your phone number?' }],
    ['Palantir', { asked: 'What is the name of the stock?' }],
    ['Thandiwe', { asked: 'Your name has been updated.' }],
  ])('%j with %j', (example, context) => check(example, { context }))

  test("an app's own fields decide in keys, labels and columns", () => {
    const detector = createDetector({ fields: { name: ['khxm'], client_id: ['clientRef', '客户码'] } })
    check('{"khxm":"«Q»","client_ref":«77»} 客户码：«K-9»，好', { detector: withLexicon(detector) })
    check('qty,CLIENT REF\n5,«a b»', { detector })
    expect(findSpans(detector, '77', 'clientRef')).toEqual([{ kind: 'client_id', start: 0, end: 2 }])
  })
})

test("an app's patterns and allowed values are in the script that it wrote them in", () => {
  const custom = [{ kind: 'client', pattern: /客戶\d+/ }]
  const detector = createDetector({ custom, allow: ['張偉強'], fields: { ref: ['櫃檯碼'] } })
  check('«客戶7»，客户8，櫃檯碼：«K9»，我叫張偉強', { detector })
})

describe('known names', () => {
  const knowing = (...name) => withLexicon(defaultDetector, { name })

  test('one that is also a word counts only as a name', () =>
    check('Will AAPL rise? I will wait. «Will» is away, so ask «Will».', { detector: knowing('Will') }))

  test('short forms count, and another person with the same first name does not', () =>
    check('«Charles» left Charles Schwab. «王»先生，王府井，«建国»', {
      detector: knowing('Charles Ng', '王建国'),
    }))

  test('a name is known in both scripts', () =>
    check('«張偉強»，«张伟强»，«張»經理', { detector: knowing('張偉強') }))

  test('a short form knows whose it is, unless two people share it', () => {
    const shortFor = (detector) => findSpans(detector, '王先生')[0].shortFor
    expect([shortFor(knowing('王建国')), shortFor(knowing('王建国', '王芳'))]).toEqual(['王建国', undefined])
  })

  test('a lexicon adds to the one below it, and leaves it as it was', () => {
    const shared = knowing('Zed Quill')
    check('«zed quill» «yan zu»', { detector: withLexicon(shared, { name: 'Yan Zu' }) })
    check('«zed quill» yan zu', { detector: shared })
  })
})
