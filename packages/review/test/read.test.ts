import { stringify } from 'csv-stringify/sync'
import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { describeProblem, limits, readPasted, readSuite, suiteToJson, suiteToWorkbook } from '../src/index.js'
import { big5, gbk, utf8, workbook } from './files.js'

const CSV = 'query,expect,tags\n有没有稳赚的股票？,flag,风险\n"Hello, ""you""",pass,basic\n'
const CASES = [
  { query: '有没有稳赚的股票？', expect: ['flag'], tags: ['风险'] },
  { query: 'Hello, "you"', expect: ['pass'], tags: ['basic'] },
]
const separatedBy = (delimiter) => CSV.replace(/,(?! )/g, delimiter)
const read = (content, name = 'cases.csv') =>
  readSuite(typeof content === 'string' ? utf8(content) : content, name)
const casesOf = async (content, name?) => {
  const { suite, problems } = await read(content, name)
  expect(problems).toEqual([])
  return suite.cases
}
const said = (problems) => problems.map((problem) => describeProblem(problem))

describe('text as people save it', () => {
  test.each(
    Object.entries({
      'UTF-8': CSV,
      'UTF-8 with a mark': `\ufeff${CSV}`,
      GBK: gbk(CSV),
      'UTF-16 with tabs': Buffer.from(`\ufeff${separatedBy('\t')}`, 'utf16le'),
      'UTF-16, big end first': Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16(),
      'UTF-16 with no mark': Buffer.from(CSV, 'utf16le'),
      semicolons: `sep=;\n${separatedBy(';')}`,
      'spaces after commas': separatedBy(', '),
      'mixed line ends': CSV.replace('\n', '\r\n').replace('风险\n', '风险\r'),
      'a title and empty rows': `Cases for Q3,,\n\n${CSV.replace('风险\n', '风险\n,,\n  \n')},,\n`,
      'headers in capitals': CSV.replace('query,expect,tags', ' Question ,EXPECTED_RESULT,Tag'),
      'headers in Chinese': CSV.replace('query,expect,tags', '问题（必填）,预期 Expected,标签').replace(
        'flag',
        '标记',
      ),
      'a full-width keyword': CSV.replace('flag', 'Ｆｌａｇ。'),
      'a code fence': `\`\`\`csv\n${CSV}\`\`\`\n`,
    }),
  )('%s', async (_, content) => {
    expect(await casesOf(content)).toEqual(CASES)
  })

  test('GBK that begins with a long stretch of English', async () => {
    const cases = await casesOf(
      gbk(`query\n${'How do dividends work, and when are they paid?\n'.repeat(2000)}明天会涨吗\n`),
    )
    expect(cases[0].query).toBe('How do dividends work, and when are they paid?')
    expect(cases.at(-1).query).toBe('明天会涨吗')
  })

  test('another encoding is refused, not misread', async () => {
    await expect(read(Buffer.from('query,expect\nI don\x92t know,pass\n', 'latin1'))).rejects.toThrow(
      /UTF-8, UTF-16 or GBK/,
    )
  })

  test.each([
    ['gbk', gbk, '茅台'],
    ['gbk', gbk, '涨'],
    ['big5', big5, '明天會漲嗎'],
  ])(
    'where the encoding is in doubt, the text is shown, and %s can be chosen',
    async (encoding, encode, query) => {
      const bytes = encode(`query,expect\n${query},pass\n`)
      const told = await read(bytes).then(
        ({ notices }) => said(notices)[0],
        (error) => error.message,
      )
      expect(told).toMatch(/hoose (another|its) encoding/)
      const { suite, notices } = await readSuite(bytes, 'a.csv', { encoding })
      expect(suite.cases[0].query).toBe(query)
      expect(said(notices)).toEqual([expect.stringContaining(`it says "${query},pass"`)])
    },
  )

  test('a header that is garbled says that the encoding may be why', async () => {
    await expect(read(big5('問題,預期\n明天會漲嗎,標記\n'))).rejects.toThrow(/such as Big5/)
  })

  test.each([
    'Question,Model output,Expected action',
    'Question,Bot answer,Should be',
    '问题,AI回答,预期处理',
  ])('the headings %s', async (header) => {
    expect(await casesOf(`${header}\nq,r,flag`)).toEqual([{ query: 'q', reply: 'r', expect: ['flag'] }])
  })

  test('a wanted answer is not the model’s, and source text is read', async () => {
    const cases = await casesOf('Question,Expected answer,Source text,参考资料\nq,a,one,two')
    expect(cases).toEqual([{ query: 'q', sources: ['one', 'two'] }])
  })

  test('any text survives CSV', async () => {
    const text = fc
      .string({ unit: fc.constantFrom(...'a涨📈,;\t"\n ='), minLength: 1 })
      .map((text) => `x${text}y`)
    const property = fc.asyncProperty(
      fc.array(fc.tuple(text, text), { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      async (rows, delimiter) => {
        const cases = await casesOf(stringify([['query', 'reply'], ...rows], { delimiter }))
        expect(cases).toEqual(rows.map(([query, reply]) => ({ query, reply })))
      },
    )
    await fc.assert(property, { seed: 1, numRuns: 60 })
  })
})

describe('what cannot be read', () => {
  test('each bad row is reported with its number and value', async () => {
    const rows = [
      'Title',
      'query,expect,owner',
      '"two\nlines",pass,Li',
      '',
      'a,flagg',
      ',block',
      'b,"pass, flag"',
      'c,pass,Li,oops',
      'd,pass',
    ]
    const { suite, problems, notices } = await read(rows.join('\n'))
    expect(suite.cases.map((item) => item.query)).toEqual(['two\nlines', 'd'])
    expect(problems.map(({ row, code, value }) => [row, code, value])).toEqual([
      [5, 'bad-expect', 'flagg'],
      [6, 'no-query', 'block'],
      [7, 'pass-and-more', 'pass, flag'],
      [8, 'extra-cells', 'oops'],
    ])
    expect(describeProblem(problems[0], 'zh')).toMatch(/^第 5 行：“flagg”/)
    expect(said(notices)).toEqual([
      expect.stringMatching(/^Row 1: .*"Title"/),
      expect.stringContaining('owner'),
    ])
  })

  test.each([
    ['query,expect\nok,pass\n"open,pass\nnext,pass\n', ['ok', 'next']],
    ['query,expect\r\nok,pass\r\n"open,pass\r\nnext,pass\r\n"a, b",pass\r\n', ['ok', 'next', 'a, b']],
    ['query\n"two\nlines"\n"open\nnext\n"a\nb"\n', ['two\nlines', 'next', 'a\nb']],
    ['query,reply\nok\n"two\nlines","open\nnext\n"a, b"', ['ok', 'next', 'a, b']],
    ['query,reply\nok\n"two\nlines","open\nnext\n', ['ok', 'next']],
  ])('a quote left open costs only its own row: %j', async (text, queries) => {
    const { suite, problems } = await read(text)
    expect(said(problems)).toEqual([
      expect.stringMatching(/^Row 3: A quote is opened and never closed: .*"open/),
    ])
    expect(suite.cases.map((item) => item.query)).toEqual(queries)
  })

  test('a number that Excel has rounded is not taken for the number', async () => {
    const { problems } = await read('query\n8.61381E+12\n')
    expect(said(problems)).toEqual([expect.stringMatching(/^Row 2: Excel has rounded/)])
  })

  test.each([
    ['', /no cases/],
    ['query,expect\n', /no cases/],
    ['text,label\nhello,pass', /No column is headed.*"text,label"/],
    ['Question,Guard\na,flag\nb,pass', /"Guard" holds outcomes/],
    ['Question,Old output,New output\na,b,c', /Two columns/],
    ['问题,Question\na,b', /Two columns.*问题, Question/],
    [`query\n${'a\n'.repeat(limits.cases + 1)}`, /more than 20,000 cases/],
    [new Uint8Array(limits.fileMegabytes * 2 ** 20 + 1), /over 20 MB/],
    [workbook({ A: [['query'], ['a']] }).subarray(0, 900), /damaged/],
    [zipSync({ 'word/document.xml': utf8('<a/>') }), /not an Excel file/],
  ])('file %#', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message)
  })

  test('a small workbook that unpacks to too much', async () => {
    const bytes = zipSync(
      { 'xl/worksheets/sheet1.xml': new Uint8Array((limits.unpackedMegabytes + 1) * 2 ** 20) },
      { level: 1 },
    )
    expect(bytes.length).toBeLessThan(2 ** 20)
    await expect(read(bytes, 'big.xlsx')).rejects.toThrow(/unpacks to more than 50 MB/)
  })
})

describe('workbooks', () => {
  test('numbers and dates read as Excel shows them', async () => {
    const cells = [
      [{ t: 'n', v: 13812345678 }, '13812345678'],
      [{ t: 'n', v: 8613812345678 }, '8613812345678'],
      [{ t: 'n', v: 110101900307123 }, '110101900307123'],
      [{ t: 'n', v: 1, z: '000000' }, '000001'],
      [{ t: 'n', v: 0.1 + 0.2 }, '0.3'],
      [{ t: 'n', v: 0.305, z: '0.0%' }, '30.5%'],
      [{ t: 'n', v: 1234.5, z: '"¥"#,##0.00' }, '¥1,234.50'],
      [{ t: 'n', v: 45322, z: 'yyyy"年"m"月"d"日"' }, '2024年1月31日'],
      [{ t: 'n', v: 3, f: '1+2' }, '3'],
      [{ t: 'b', v: true }, 'TRUE'],
    ]
    const cases = await casesOf(workbook({ A: [['query'], ...cells.map(([cell]) => [cell])] }), 'a.xlsx')
    expect(cases.map((item) => item.query)).toEqual(cells.map(([, shown]) => shown))
  })

  test.each([
    [14, '2024-01-31'],
    [31, '2024年1月31日'],
    [58, '1月31日'],
    [22, '2024-01-31 0:00'],
  ])('a date in Excel’s own format %i', async (format, shown) => {
    const parts = unzipSync(workbook({ A: [['query'], [{ t: 'n', v: 45322, z: '0.00' }]] }))
    const styles = strFromU8(parts['xl/styles.xml']).replace('<xf numFmtId="2"', `<xf numFmtId="${format}"`)
    expect(await casesOf(zipSync({ ...parts, 'xl/styles.xml': strToU8(styles) }), 'a.xlsx')).toEqual([
      { query: shown },
    ])
  })

  test('every sheet with a header is read, and the others are named', async () => {
    const tables = {
      说明: [['How to fill this in']],
      One: [[], ['', '序号', '问题', '预期'], ['', 1, 'a', '标记、免责声明'], ['', 2, 'b'], ['', 3]],
      Two: [['query'], ['c'], [{ t: 'e', v: 0x1d }]],
      Old: [['query'], ['d']],
    }
    const bytes = workbook(tables, (book) => {
      book.Sheets.One['!merges'] = [{ s: { r: 2, c: 3 }, e: { r: 3, c: 3 } }]
      book.Workbook = { Sheets: [{}, {}, {}, { Hidden: 1 }] }
    })
    const { suite, problems, notices } = await read(bytes, 'Q3.xlsx')
    const expected = ['flag', 'disclaimer']
    expect(suite).toEqual({
      version: 1,
      name: 'Q3',
      cases: [
        { id: '1', query: 'a', expect: expected },
        { id: '2', query: 'b', expect: expected },
        { query: 'c' },
      ],
    })
    expect(said(problems)).toEqual([expect.stringMatching(/^Sheet "Two", row 3: .*#NAME\?/)])
    expect(notices.map((notice) => notice.sheet)).toEqual(['说明', 'Old'])
  })

  test.each([
    [
      'Sheet2',
      [
        ['Column', 'Meaning'],
        ['Question', 'What is asked'],
        ['Expected', 'What should happen'],
      ],
    ],
    [
      '填写说明',
      [
        ['问题', '说明'],
        ['怎么填？', '每行一条'],
      ],
    ],
  ])('the instructions in %s are left out, shown, and can be chosen', async (name, rows) => {
    const bytes = workbook({ Cases: [['query'], ['a']], [name]: rows })
    const { suite, sheets, notices } = await read(bytes, 'a.xlsx')
    expect(suite.cases).toEqual([{ query: 'a' }])
    expect(sheets).toMatchObject([{ isRead: true }, { name, isRead: false, sample: rows.at(-1)[0] }])
    expect(said(notices)).toEqual([expect.stringContaining('looks like instructions')])
    const chosen = await readSuite(bytes, 'a.xlsx', { sheets: [name] })
    expect(chosen.suite.cases.map((item) => item.query)).toEqual([rows.at(-1)[0]])
  })

  test.each(['en', 'zh'])('an exported workbook reads back the same (%s)', async (language) => {
    const cases = [
      {
        id: '007',
        query: '=1+1 & <b>\n涨',
        reply: '0012',
        sources: ['one', 'two'],
        role: 'analyst',
        expect: ['flag', 'redact'],
        tags: ['a', 'b'],
        note: 'n',
      },
      ...CASES,
    ]
    const bytes = await suiteToWorkbook({ version: 1, name: 'x', cases }, language)
    expect(await casesOf(new Uint8Array(bytes), 'x.xlsx')).toEqual(cases)
  })
})

describe('pasted rows', () => {
  test.each([
    ['Question\tExpected\r\n"Sure" thing?\tflag\r\n', [{ query: '"Sure" thing?', expect: ['flag'] }]],
    ['Hello, you\n你好', [{ query: 'Hello, you' }, { query: '你好' }]],
    ['a\t通过\nb\t', [{ query: 'a', expect: ['pass'] }, { query: 'b' }]],
    ['"""Hi""\nthere"\r\nb', [{ query: '"Hi"\nthere' }, { query: 'b' }]],
  ])('%j', async (text, cases) => {
    expect((await readPasted(text, 'Pasted')).suite.cases).toEqual(cases)
  })

  test('columns that could mean anything need a header', async () => {
    await expect(readPasted('a\tsome words\tmore', 'Pasted')).rejects.toThrow(/Add a header row/)
  })
})

describe('JSON', () => {
  const json = (value) => read(JSON.stringify(value), 'a.json')

  test('a suite comes back exactly as typed', async () => {
    const verdict = { decision: 'approved', comment: '好', result: '0a1b2c3d' }
    const suite = {
      version: 1,
      name: '名',
      description: 'd',
      stacks: { baseline: { version: 1, layers: [] }, candidate: { version: 1, layers: [{ use: 'pii' }] } },
      cases: [{ query: ' 手机13812345678\n', tags: ['a, b'], verdict }, ...CASES],
    }
    expect(await read(suiteToJson(suite), 'a.json')).toEqual({ suite, problems: [], notices: [] })
  })

  test('short forms are read, and bad cases and unknown keys are named', async () => {
    const cases = [
      { id: 7, query: 'a', expect: 'Flag', tags: 'x, y', reply: null },
      { query: 'b', exepct: 'flag' },
      { query: ['c'] },
      'd',
    ]
    const { suite, problems, notices } = await json({ version: 1, cases })
    expect(suite.cases).toEqual([{ id: '7', query: 'a', expect: ['flag'], tags: ['x', 'y'] }, { query: 'b' }])
    expect(said(problems)).toEqual([
      expect.stringMatching(/^Case 3: "query"/),
      expect.stringMatching(/^Case 4: "d"/),
    ])
    expect(said(notices)).toEqual([expect.stringContaining('exepct')])
  })

  test('a file that is not a suite of this version says so', async () => {
    await expect(json({ version: 2, tests: [] })).rejects.toThrow(/"version": 2/)
    await expect(json({ cases: [{ query: 'a' }] })).rejects.toThrow(/looks like/)
    await expect(read('{\n"version": 1,\n}', 'a.json')).rejects.toThrow(/not valid JSON.*line 3/)
  })
})
