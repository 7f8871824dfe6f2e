// What a number may be other than personal data. These words are read only backwards from a long number.

/** Words that say that a number is a quantity. */
export const FIGURE = `额, 量, 值, 价, 债, 税, $, ¥, ￥, €, £, 资金, 资产, 资本, 现金, 现金流, 利润, 利息, 盈利, 净利, 毛利, 净收, 收益, 权益,
  股数, 份数, 户数, 人数, 股份, 持股, 通股, 费用, 保费, 经费, 达到, 高达, 蒸发, 计提, 套现, 投入, 贷款, 存款, 账款, 借款, 应收, 应付,
  存货, 商誉, 预算, 回购, 募集, 花了, 打了, 花掉, 赚了, 赔了, 赔掉, 亏了, 亏掉, 账上, 投资, 融资, 分红, 收入, 流入, 流出, 流通, 买入, 卖出,
  营收, 成本, 成交, 股本, 盘子, 亏损, 支出, 开支, 规模, 合计, 总计, 持仓, 持有, 时间戳, market cap, market value, enterprise value,
  book value, valued, valuation, volume, turnover, revenue, sales, income, profit, earnings, ebit, ebitda, capex, goodwill,
  dividend, buyback, inventory, inventories, receivable, payable, proceeds, budget, asset, liability, liabilities, equity,
  cash, flow, cash flow, expense, amount, total, balance, price, shares, outstanding, quantity, timestamp, worth, interest,
  traded, capitalization, capitalisation, strike, cap, vol, loss, debt, cost, paid, spent, raised, borrowed, grew, stands,
  deposits, loans, tax, margin, supply, notional, cogs, r&d, level, fcf, gdp, nav, p&l, pnl, amt, float, qty, count, aum, mv,
  assets, priced, totaled, totaling, totalling, amounted, profitability, ts, usd, rmb, cny, hkd, iphone`

/** Words that say that a number names a thing, not a person. */
export const REFERENCE = `单号, 编号, 水号, 代号, 本号, 合同号, 委托号, 序号, 发票号, 发票号码, 代码, 版本, 港股, order, order number, order no,
  order id, invoice number, invoice no, invoice id, trade number, trade no, trade id, transaction number, transaction no,
  transaction id, tracking number, tracking no, tracking id, serial number, serial no, confirmation, file number, file no,
  reference number, reference no, reference id, version, build, sdk, section, cusip, cik, routing, routing number`

/** The last word of a key such as `entrust_no`. In a sentence it says nothing. */
export const KEY_ENDINGS = 'id, no, code, sn, seq, ref, time, uuid'

/** Unlike other IDs, these are often a mobile number, so a number's own shape decides. */
export const USER = 'user id, login id, open id'
