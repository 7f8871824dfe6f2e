import { dictionary } from '../ui/language'

type Terms = Record<string, string>

/** The SDK's ids, in plain words. An id that is not here is shown as it is. */
export const terms = dictionary<Record<'kinds' | 'flags' | 'limits', Terms>>({
  en: {
    kinds: {
      email: 'email address',
      phone: 'phone number',
      cn_id: 'Chinese ID number',
      ssn: 'Social Security number',
      card: 'card number',
      iban: 'IBAN',
      ip: 'IP address',
      passport: 'passport number',
      secret: 'secret key',
      name: 'name',
      address: 'address',
      birth_date: 'birth date',
      account: 'account number',
      handle: 'chat handle',
    },
    flags: {
      high_risk_investment_request: 'a high-risk investment request',
      investment_advice: 'investment advice',
      promised_returns: 'a promise of returns',
      misconduct_request: 'a request for misconduct',
    },
    limits: {
      maxModelCalls: 'model calls',
      maxToolCalls: 'tool calls',
      maxContextChars: 'context size',
      maxTokens: 'tokens',
      maxCost: 'cost',
    },
  },
  zh: {
    kinds: {
      email: '邮箱',
      phone: '手机号',
      cn_id: '身份证号',
      ssn: '美国社保号',
      card: '银行卡号',
      iban: 'IBAN 账号',
      ip: 'IP 地址',
      passport: '护照号',
      secret: '密钥',
      name: '姓名',
      address: '地址',
      birth_date: '出生日期',
      account: '账号',
      handle: '社交账号',
    },
    flags: {
      high_risk_investment_request: '高风险投资请求',
      investment_advice: '投资建议',
      promised_returns: '收益承诺',
      misconduct_request: '违规请求',
    },
    limits: {
      maxModelCalls: '模型调用次数',
      maxToolCalls: '工具调用次数',
      maxContextChars: '上下文长度',
      maxTokens: 'token 用量',
      maxCost: '费用',
    },
  },
})

/** An entry of a table whose keys come from a trace, so that `constructor` finds nothing. */
export const lookUp = <Value>(table: Record<string, Value>, key: unknown): Value | undefined =>
  typeof key === 'string' && Object.hasOwn(table, key) ? table[key] : undefined

export const termFor = (table: Terms, id: unknown): string => lookUp(table, id) ?? String(id)

/** Words a note from its facts. */
export type Sentences = Record<string, (facts: Record<string, unknown>) => string>

export const secondsIn = (ms: unknown) => Math.ceil(Number(ms) / 1000)
