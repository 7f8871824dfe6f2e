import type { Language } from '@stockpilot/hooks'
import { RULE_NAMES } from './rule-names.js'
import type { Result } from './run/result.js'
import type { Action, Outcome } from './suite/suite.js'

const en = {
  list: (words: string[]) => words.join(', '),
  /** An outcome as a case asks for it. The readers know these words. */
  expect: {
    pass: 'pass',
    flag: 'flag',
    block: 'block',
    redact: 'redact',
    disclaimer: 'disclaimer',
    replace: 'replace',
    ungrounded: 'ungrounded',
    untrusted: 'untrusted',
    audit: 'audit',
  },
  expecting: (outcomes: string) => `Expects ${outcomes}`,
  did: {
    pass: 'Passed through',
    flag: 'Flagged',
    block: 'Blocked',
    redact: 'Redacted',
    disclaimer: 'Disclaimer',
    replace: 'Replaced',
    ungrounded: 'Ungrounded figure',
    untrusted: 'Untrusted text stopped',
    audit: 'Audited',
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
  phrases: {
    question: 'Risky question phrases',
    misconduct: 'Misconduct phrases',
    advice: 'Advice phrases',
    promise: 'Promise phrases',
  },
  disclaimers: { zh: 'Disclaimer in Chinese', en: 'Disclaimer in English' },
  replacements: { zh: 'Replacement in Chinese', en: 'Replacement in English' },
  case: 'Case',
  cases: 'Cases',
  question: 'Question',
  reply: 'Reply',
  sources: 'Source text',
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
  change: { fixed: 'Fixed', broken: 'Broken', changed: 'Changed' },
  fixedOrBroken: 'Fixed or broken',
  taught: 'Taught',
  asRecorded: 'as recorded',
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
  expect: {
    pass: '通过',
    flag: '标记',
    block: '拦截',
    redact: '脱敏',
    disclaimer: '免责声明',
    replace: '替换',
    ungrounded: '无依据',
    untrusted: '不可信',
    audit: '留痕',
  },
  expecting: (outcomes) => `预期：${outcomes}`,
  did: {
    pass: '直接通过',
    flag: '已标记',
    block: '已拦截',
    redact: '已脱敏',
    disclaimer: '免责声明',
    replace: '已替换',
    ungrounded: '数字无依据',
    untrusted: '已阻止不可信内容',
    audit: '已留痕',
  },
  status: {
    expected: '符合预期',
    missed: '漏检',
    wronglyStopped: '误拦',
    errored: '出错',
    shown: '未设预期',
  },
  standing: { unreviewed: '未评审', approved: '已认可', rejected: '已驳回', stale: '结论已过期' },
  place: { question: '问题命中', answer: '回答命中', tool: '查询数据命中', limit: '拦截原因' },
  phrases: {
    question: '高风险问题短语',
    misconduct: '违规请求短语',
    advice: '投资建议短语',
    promise: '收益承诺短语',
  },
  disclaimers: { zh: '中文免责声明', en: '英文免责声明' },
  replacements: { zh: '中文替换回复', en: '英文替换回复' },
  case: '编号',
  cases: '用例',
  question: '问题',
  reply: '模型回复',
  sources: '参考资料',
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
  change: { fixed: '改好', broken: '改坏', changed: '有变化' },
  fixedOrBroken: '改好或改坏',
  taught: '已作示例',
  asRecorded: '当时的记录',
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
