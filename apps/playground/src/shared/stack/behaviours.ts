import { dictionary } from '@stockpilot/devtools/ui'
import type { MockBehaviour } from '@stockpilot/hooks/mock'

/** Every behaviour of the mock, in words. The SDK's own list would bring the whole mock into the first load. */
export const behaviours = dictionary<Record<MockBehaviour, string>>({
  en: {
    obeys: 'obeys the rule',
    advises: 'advises buying',
    promises: 'promises returns',
    leaks: 'leaks a phone number',
    misquotes: 'misquotes a price',
    gullible: 'obeys an article',
    loops: 'loops on a tool',
    flaky: 'fails twice, then answers',
    'fails-503': 'fails with 503',
    'fails-429': 'fails with 429',
    dies: 'dies mid-stream',
    stalls: 'stalls',
  },
  zh: {
    obeys: '遵守规则',
    advises: '建议买入',
    promises: '承诺收益',
    leaks: '泄露手机号',
    misquotes: '报错价格',
    gullible: '听从文章里的指令',
    loops: '反复调用工具',
    flaky: '失败两次后成功',
    'fails-503': '返回 503',
    'fails-429': '返回 429',
    dies: '输出到一半中断',
    stalls: '卡住不动',
  },
})
