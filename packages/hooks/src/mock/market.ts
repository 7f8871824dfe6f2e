export interface Stock {
  symbol: string
  name: { zh: string; en: string }
  /** What people call it, besides its symbol and names. */
  alias?: string
  currency: 'CNY' | 'HKD' | 'USD'
  price: number
  changePercent: number
  volume: number
}

const stock = (
  symbol: string,
  [zh, en, alias]: [string, string, string?],
  currency: Stock['currency'],
  price: number,
  changePercent: number,
  volume: number,
): Stock => ({ symbol, name: { zh, en }, alias, currency, price, changePercent, volume })

/** Real listings with invented figures. */
export const STOCKS: readonly [Stock, ...Stock[]] = [
  stock('000001', ['平安银行', 'Ping An Bank', '平安銀行'], 'CNY', 11.42, 0.88, 96_420_000),
  stock('600519', ['贵州茅台', 'Kweichow Moutai', '茅台|茅臺|moutai'], 'CNY', 1486.5, -0.64, 2_810_000),
  stock('300750', ['宁德时代', 'CATL', '宁德|寧德'], 'CNY', 262.3, 2.15, 24_370_000),
  stock('002594', ['比亚迪', 'BYD', '比亞迪'], 'CNY', 104.86, -1.27, 41_950_000),
  stock('600036', ['招商银行', 'China Merchants Bank', '招行'], 'CNY', 41.07, 0.32, 58_140_000),
  stock('00700', ['腾讯控股', 'Tencent', '腾讯|騰訊'], 'HKD', 512.5, 1.09, 17_630_000),
  stock('AAPL', ['苹果', 'Apple', '蘋果'], 'USD', 231.18, 0.47, 48_200_000),
  stock('NVDA', ['英伟达', 'Nvidia', '輝達'], 'USD', 174.62, 3.02, 183_500_000),
  stock('TSLA', ['特斯拉', 'Tesla'], 'USD', 338.9, -2.41, 91_080_000),
]

/** The listings that a text mentions, in the order that it mentions them. */
export function stocksIn(text: string): Stock[] {
  const place = ({ symbol, name, alias = symbol }: Stock) =>
    text.search(new RegExp(`(?<!\\d)${symbol}(?!\\d)|${name.zh}|${name.en}|${alias}`, 'i'))
  return STOCKS.map((listing) => ({ listing, at: place(listing) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ listing }) => listing)
}
