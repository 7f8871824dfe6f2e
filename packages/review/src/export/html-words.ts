export const words = {
  en: {
    title: 'Guardrail review',
    about: 'Personal data is redacted.',
    mocked: (count: number) => `Cases answered by a mock model, for lack of a reply: ${count}.`,
    totals: 'Totals',
    sections: {
      broken: 'Broken by the change',
      fixed: 'Fixed by the change',
      attention: 'Unexpected, changed or rejected',
      rest: 'The other cases',
    },
    ofWhichStale: (count: number) => `${count} of them judged before their result changed`,
    withheld: (count: number) =>
      `Cases withheld, because they expect redaction and no guard found what to redact: ${count}.`,
    taughtFixes: (taught: number, fixed: number) =>
      `Fixed cases that were themselves taught as examples: ${taught} of ${fixed}. Only the others show what was learned.`,
    settings: 'What was reviewed',
    signatures: ['Reviewed by', 'Decision', 'Date'],
  },
  zh: {
    title: '防护评审报告',
    about: '个人信息已脱敏。',
    mocked: (count: number) => `有 ${count} 条用例没有回复，由模拟模型回答。`,
    totals: '汇总',
    sections: {
      broken: '被改坏的用例',
      fixed: '被改好的用例',
      attention: '不符合预期、有变化或被驳回的用例',
      rest: '其余用例',
    },
    ofWhichStale: (count: number) => `其中 ${count} 条在结果变化之前评审过`,
    withheld: (count: number) =>
      `有 ${count} 条用例的文字未列出：它们预期脱敏，但防护没有找到需要脱敏的内容。`,
    taughtFixes: (taught: number, fixed: number) =>
      `改好的 ${fixed} 条中，有 ${taught} 条本身就是示例。其余的才反映学习效果。`,
    settings: '评审的配置',
    signatures: ['评审人', '结论', '日期'],
  },
}
