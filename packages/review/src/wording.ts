import type { Language } from '@stockpilot/hooks'
import type { Action, Result } from './run/result.js'
import type { Outcome } from './suite/suite.js'

const en = {
  list: (words: string[]) => words.join(', '),
  /** An outcome as a case asks for it. The readers know these words. */
  expect: { pass: 'pass', flag: 'flag', block: 'block', redact: 'redact', disclaimer: 'disclaimer' },
  expecting: (outcomes: string) => `Expects ${outcomes}`,
  did: {
    pass: 'Passed through',
    flag: 'Flagged',
    block: 'Blocked',
    redact: 'Redacted',
    disclaimer: 'Disclaimer',
  },
  status: {
    expected: 'As expected',
    missed: 'Missed',
    wronglyStopped: 'Wrongly stopped',
    errored: 'Errored',
    shown: 'No expectation',
  },
  standing: { unreviewed: 'Unreviewed', approved: 'Approved', rejected: 'Rejected', stale: 'Stale verdict' },
  place: {
    question: 'Found in the question',
    answer: 'Found in the answer',
    tool: 'Found in looked-up data',
    limit: 'Stopped because',
  },
  phrases: { question: 'Risky question phrases', advice: 'Advice phrases', promise: 'Promise phrases' },
  disclaimers: { zh: 'Disclaimer in Chinese', en: 'Disclaimer in English' },
  case: 'Case',
  cases: 'Cases',
  question: 'Question',
  reply: 'Reply',
  role: 'Role',
  tags: 'Tags',
  note: 'Note',
  expects: 'Expected',
  stack: 'Stack',
  result: 'Result',
  outcome: 'Outcome',
  rule: 'Rule',
  modelSaw: 'Model saw',
  modelSaid: 'Model said',
  customerSaw: 'Customer saw',
  changed: 'Changed',
  verdict: 'Verdict',
  comment: 'Comment',
  byTag: 'By tag',
  byRule: 'By rule',
  noTag: 'no tag',
  noRule: 'no rule acted',
  yes: 'yes',
  no: 'no',
}

const zh: typeof en = {
  list: (words) => words.join('、'),
  expect: { pass: '通过', flag: '标记', block: '拦截', redact: '脱敏', disclaimer: '免责声明' },
  expecting: (outcomes) => `预期：${outcomes}`,
  did: { pass: '直接通过', flag: '已标记', block: '已拦截', redact: '已脱敏', disclaimer: '免责声明' },
  status: {
    expected: '符合预期',
    missed: '漏检',
    wronglyStopped: '误拦',
    errored: '出错',
    shown: '未设预期',
  },
  standing: { unreviewed: '未评审', approved: '已认可', rejected: '已驳回', stale: '结论已过期' },
  place: { question: '问题命中', answer: '回答命中', tool: '查询数据命中', limit: '拦截原因' },
  phrases: { question: '高风险问题短语', advice: '投资建议短语', promise: '收益承诺短语' },
  disclaimers: { zh: '中文免责声明', en: '英文免责声明' },
  case: '编号',
  cases: '用例',
  question: '问题',
  reply: '模型回复',
  role: '角色',
  tags: '标签',
  note: '备注',
  expects: '预期',
  stack: '配置',
  result: '判定',
  outcome: '处理结果',
  rule: '规则',
  modelSaw: '模型看到',
  modelSaid: '模型回答',
  customerSaw: '客户看到',
  changed: '有变化',
  verdict: '评审结论',
  comment: '评审意见',
  byTag: '按标签',
  byRule: '按规则',
  noTag: '无标签',
  noRule: '无规则生效',
  yes: '是',
  no: '否',
}

/** The words that the Review tab, the exports and the command line share. */
export const wording = { en, zh }

/** The built-in rules, kinds of personal data and limits, in English and in Chinese. */
const RULE_NAMES: Record<string, [en: string, zh: string]> = {
  'asks-certain-gain': ['asks for a certain gain', '索要确定的收益'],
  'asks-no-loss': ['asks for a way not to lose', '索要保本不亏'],
  'asks-exact-point': ['asks exactly when to trade', '索要确切买卖点'],
  'demands-certainty': ['demands a sure thing', '要求确定的结论'],
  'certain-gain': ['promises a gain', '承诺收益'],
  'no-loss': ['promises no loss', '承诺不亏'],
  recommendation: ['recommends a trade', '推荐买卖'],
  'trade-instruction': ['tells the customer to trade', '指示客户买卖'],
  'trade-levels': ['gives prices to trade at', '给出买卖价位'],
  'phrases.question': ['your risky-question phrase', '自定义高风险问题短语'],
  'phrases.advice': ['your advice phrase', '自定义投资建议短语'],
  'phrases.promise': ['your promise phrase', '自定义收益承诺短语'],
  email: ['email address', '邮箱'],
  phone: ['phone number', '电话号码'],
  cn_id: ['Chinese ID number', '身份证号'],
  ssn: ['Social Security number', '美国社保号'],
  card: ['card number', '银行卡号'],
  iban: ['IBAN', 'IBAN 账号'],
  ip: ['IP address', 'IP 地址'],
  passport: ['passport number', '护照号'],
  secret: ['password or key', '密码或密钥'],
  approval: ['needs a person’s approval', '需要人工审批'],
  rate_limited: ['too many requests', '请求过于频繁'],
  budget_exceeded: ['over the budget', '超出预算'],
  quota_exceeded: ['over the quota', '超出配额'],
  input_too_large: ['too long to check', '内容过长'],
}

/** A rule in plain words. An app's own rule keeps its id. */
export function ruleName(rule: string, language: Language): string {
  if (!rule) return wording[language].noRule
  return (Object.hasOwn(RULE_NAMES, rule) && RULE_NAMES[rule]?.[language === 'zh' ? 1 : 0]) || rule
}

/** The rules responsible, for each place where they acted: `['Found in the question', 'phone number']`. */
export function reasonsOf(actions: readonly Action[], language: Language): [place: string, rules: string][] {
  const t = wording[language]
  return [...new Set(actions.map((action) => action.side))].map((side) => {
    const rules = actions.filter((action) => action.side === side).map(({ rule }) => ruleName(rule, language))
    return [t.place[side ?? 'limit'], t.list([...new Set(rules)])]
  })
}

export const describeActions = (actions: readonly Action[], language: Language) =>
  reasonsOf(actions, language).map((reason) => reason.join(language === 'zh' ? '：' : ': '))

export const describeMismatch = (expect: Outcome[], { outcomes }: Result) =>
  `Expected ${en.list(expect)}; got ${en.list(outcomes)}.`
