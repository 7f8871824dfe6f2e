const UNIT =
  /^(?:\.\d| ?(?:%|元(?!旦)|股(?![票市东])|[美港欧日][元币金]|人民币|(?:shares|units|users|contracts|dollars|yuan|euros?|usd|rmb|cny|hkd)\b)|万(?![先女小总])|[亿份笔条块台吨]|手(?!机))/i

/** Whether the text after some digits makes them a quantity, by a unit, a currency or decimals. */
export const hasUnit = (after: string) => UNIT.test(after)
