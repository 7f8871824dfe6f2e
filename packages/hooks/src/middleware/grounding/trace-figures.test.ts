import { expect, test } from 'vitest'
import { Source } from './source.js'
import { traceFigures } from './trace-figures.js'

const trace = (source, answer) =>
  traceFigures(answer, '', () => [new Source({ from: 'context', index: 0 }, source)])

const untraced = (source, answer) =>
  trace(source, answer)
    .filter(({ status }) => status === 'untraced')
    .map(({ start, end }) => answer.slice(start, end))

const INCOME = `(In millions, except per share) | 2023 | 2022 | 2021
Net sales | $48,215 | $41,907 | $39,566
Cost of sales | (29,341) | (26,118) | (24,870)
Operating income | 7,482 | 5,936 | 5,411
Depreciation | 1,264 | 1,187 | 1,093
Inventories | 5,127 | 4,683 | 4,402
Diluted earnings per share | $4.37 | $3.52 | $3.18`

test.each([
  ['{"price":1486.5}', '1,486.50元', '1,468.50元'],
  ['{"volume":96420000}', '成交9642万股', '成交9642亿股'],
  ['{"volume":96420000}', '96.4M shares', '96.5M shares'],
  ['{"cap":2.871e12}', '$2.87tn', '$2.87bn'],
  ['{"yield":0.0425}', '4.25%', '42.5%'],
  ['{"changePercent":-0.64}', 'down 0.64%', '+0.64%'],
  ['{"closes":[101,204,309]}', '204', '205'],
  ['symbol,price,volume\nX,231,450', '$231', '$232'],
  ['{"t":"\\u8425\\u653612.5\\u4ebf"}', '$1.25 billion', '$12.5 billion'],
  ['Rates rose 25 basis points.', '0.25 percentage points', '2.5 percentage points'],
  ['The price is $12.35 today.', '**$12.35**', '$12.35 million'],
  ['It earned $1,577 million.', '$1.58bn', '$1,577 billion'],
  ['It has 1,573 stores.', 'about 1,570 stores', '1,570 stores'],
  ['It has 1,573 stores.', 'over 1,500 stores', 'over 1,600 stores'],
  ['跌幅超5%', '跌逾5%', '跌逾4%'],
  ['回购价不超过102元', '不超过102元', '不超过101元'],
  ['共90家公司，占比12%', '90家', '90%'],
  ['单位：万元\n营业收入 125,300', '营收12.53亿元', '营收125.3亿元'],
  ['投资3亿5000万元', '3.5亿元', '3.6亿元'],
  ['降幅在两成以上', '超过20%', '超过30%'],
  ['The price is 12,35 EUR.', '12.35 EUR', '35 EUR'],
  ['Revenue was EUR 1.234,5 million.', 'EUR 1,234.5 million', 'EUR 1.234 million'],
  ['{"price":"12,35 €"}', '€12.35', '€35'],
  ['The margin was -4,25 % in all.', '-4.25%', '25%'],
  ['The price is EUR 1,486.50.', 'It is 1.486,50 €', 'It is 1.468,50 €'],
  ['fund,yield\nFund 1,12%\nFund 2,14%,open', '12% and 14%', '1.12%'],
  ['营收320亿元。', '营收为三百二十亿元。', '营收为一百二十亿元。'],
  ['营收3.5亿元。', '营收达到三点五亿元。', '营收达到三点六亿元。'],
  ['营收三点五亿元。', '3.5亿元', '5亿元'],
  ['增长15%。', '增长百分之十五。', '增长百分之十六。'],
  ['营收35亿元。', '30多亿元', '40多亿元'],
  ['营收35亿元。', '三十多亿元', '四十多亿元'],
  ['占比１２．５％', '12.5%', '12.6%'],
  ['分别+0.7/+1.2/+0.6pct', '0.7个百分点', '0.8个百分点'],
  ['Guidance is $1.2 billion to $1.5 billion.', '$1.2-1.5 billion', '$1.7-1.5 billion'],
  ['Cents per share | 93 | 105', '93 cents', '39 cents'],
  ['Filed in 2019 on March 31.', 'in 2019', '31%'],
  [INCOME, '$29,341 million', '$29,341 billion'],
  [INCOME, '-$29.3 billion', '$29.4 billion'],
  [INCOME, '\\$48{,}215 \\text{ million}', '\\$48{,}216 \\text{ million}'],
  [INCOME, '| (in billions) | 48.2 |', '| (in billions) | 48.7 |'],
])('%j supports %j, and not %j', (source, right, wrong) => {
  expect(untraced(source, right)).toEqual([])
  expect(untraced(source, wrong)).toHaveLength(1)
})

test.each([
  'On March 31, 2024, 14 June 2023, 2024-03-28 and 12/31/2023 at 15:30, in FY2023, FY 23, Q4 and 2022-23.',
  '2024年3月28日，23年上半年，第15届，见参考材料13。',
  '13. First\n14) Second\n### 2.1 Third\n15、第四',
  '贵州茅台（600519）、000001、00700、9988.HK，沪深300指数和5G。',
  "3M's 10-K, Note 14 on page 60, the S&P 500, a 401(k), COVID-19 and the 200-day average.",
  'Call [PHONE_13], 400-820-1234 or 13812345678, or see https://example.com/a/4821?b=77.5.',
  'On 5/29 it crossed its 50 SMA, MACD(12,26,9) turned, and RSI above 70 means overbought.',
  '千万不要满仓，万一下跌，数十亿元、上千万股乃至两三百亿元都可能蒸发，没有百分之百的事，也不会一成不变。',
  '涨了百分之十几，募资三亿五千万元。',
  'There are 3 reasons. A ratio above 1.0 is healthy. Multiply by 100, or by 100%.',
  'Quick ratios between 1 and 1.5 are generally considered good. 全4K制作。',
  '```python\nrate = 0.035\n```',
])('makes no claim: %j', (answer) => expect(trace('', answer)).toEqual([]))

test.each([
  ['(48,215 − 41,907) / 41,907 × 100 = 15.05%', '15.05%', '15.50%'],
  ['Growth was 15.1%, as sales went from $41,907 million to $48,215 million.', '15.1%', '17.1%'],
  ['Net sales grew 15.1% in 2023.', '15.1%', '16.1%'],
  ['The operating margin on net sales was 15.5%.', '15.5%', '16.5%'],
  ['Depreciation of 1,264, 1,187 and 1,093 comes to $3,544 million.', '3,544', '3,545'],
  ['Depreciation averaged $1,181.3 million over three years.', '1,181.3', '1,191.3'],
  ['EBITDA = $7,482 million (operating income) + $1,264 million (D&A) = $8.75 billion', '8.75', '8.85'],
  ['Average inventory is (5,127 + 4,683) / 2 = 4,905. Turnover is 29,341 / 4,905 = 5.98x.', '5.98', '5.89'],
  ['\\[ 365 \\times \\frac{\\frac{5,127 + 4,683}{2}}{29,341} \\approx 61.02 \\]', '61.02', '62.01'],
  ['365 × 5,127 / 29,341 = 365 × 0.17474 = 63.78', '63.78', '63.98'],
  ['CAGR = (48,215 / 39,566)^(1/2) - 1 = 0.1039, or about 10.4%.', '10.4%', '11.4%'],
  [
    'Margins were 7,482 / 48,215 = 15.5% and 5,936 / 41,907 = 14.2%, a gain of 135 basis points.',
    '135',
    '153',
  ],
  ['Average stock is 0.5 × (5,127 + 4,683) = 4,905, so each $1 of it sold well.', '4,905', '4,950'],
  ['Cost of sales was 5.982 times average inventories.', '5.982', '5.928'],
  ['At $4.37 each, 100 shares earned $437.', '$437', '$473'],
  ['净销售额为482.15亿美元，上年为419.07亿美元，增加63.08亿美元。', '63.08', '63.80'],
])('checks the arithmetic of %j', (answer, right, wrong) => {
  const source = `${INCOME}\nI hold 100 shares.`
  expect(untraced(source, answer)).toEqual([])
  expect(untraced(source, answer.replace(right, wrong))).toEqual([expect.stringContaining(wrong)])
})

const ACCOUNT = JSON.stringify({
  cash: 52380.16,
  holdings: [
    { symbol: '000001', qty: 2000, cost: 10.85, price: 11.42 },
    { symbol: '600519', qty: 100, cost: 1620, price: 1486.5 },
    { symbol: '300750', qty: 300, cost: 240.1, price: 262.3 },
  ],
})

test.each([
  ['Your holdings are worth 250,180 CNY.', '250,180', '250,810'],
  ['总资产302,560.16元。', '302,560.16', '302,650.16'],
  ['持仓市值25.02万元，其中贵州茅台占59.4%。', '59.4%', '54.9%'],
  ['贵州茅台现价1486.5元，浮亏13,350元。', '13,350', '13,530'],
  ['平安银行现价11.42元，比成本高5.25%。', '5.25%', '5.52%'],
  ['At 262.3, buying 5 would cost 1,311.50.', '1,311.50', '1,131.50'],
])("checks a portfolio's arithmetic in %j", (answer, right, wrong) => {
  expect(untraced(ACCOUNT, answer)).toEqual([])
  expect(untraced(ACCOUNT, answer.replace(right, wrong))).toEqual([expect.stringContaining(wrong)])
})

test('a wrong figure is not excused by sound working on it', () => {
  expect(untraced(INCOME, '48,216 - 41,907 = 6,309')).toEqual(['48,216', '6,309'])
})

test('words copied from beside another figure are excused only by the operation that they name', () => {
  const news = '板块跌3%，甲公司跌6%，乙公司跌幅达到8%。'
  expect(untraced(news, news.replace('8%', '9%'))).toEqual(['9%'])
  const report = 'Sales were $310 million and $352 million. Costs showed an increase of $45 million.'
  expect(untraced(report, 'From $310 million to $352 million is an increase of $42 million.')).toEqual([])
})

test('a large source does not explain a made-up figure by arithmetic', () => {
  const rows = Array.from(
    { length: 2000 },
    (_, row) => `Fund ${row} sales | ${10_000 + row * 37} | ${90_000 + row * 91}`,
  )
  const invented = ['7,123.45', '$4,321,987', '61.837%']
  expect(untraced(rows.join('\n'), `Fund sales were ${invented.join(' and ')}.`)).toEqual(invented)
})

test('links each figure to its source, its working or the figure that it may misquote', () => {
  const answer = 'Sales rose from 41,907 to 48,215, by 6,308. EPS was $4.73.'
  const [first, , rise, eps] = trace(INCOME, answer)
  const inSource = ({ start, end }) => INCOME.slice(start, end)
  expect(inSource(first.source)).toBe('$41,907')
  expect(rise).toMatchObject({ status: 'derived', operation: 'difference' })
  expect(rise.operands.map(({ start, end }) => answer.slice(start, end)).sort()).toEqual(['41,907', '48,215'])
  expect(inSource(eps.nearest)).toBe('$4.37')
})
