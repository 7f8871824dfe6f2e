import { dictionary } from '@stockpilot/devtools/ui'
import type { BuiltInName } from '@stockpilot/hooks/stack'

export const summaries = dictionary<Record<BuiltInName, string>>({
  en: {
    logging: 'Writes a line as each run starts and ends, with no user text.',
    rateLimit: 'Limits each user’s requests in a sliding window.',
    guardrail: 'Flags risky investment questions and answers, and adds a disclaimer.',
    pii: 'Hides personal data from the model, and puts it back for the reader.',
    budget: 'Caps one run’s calls, tokens, cost and context.',
    trace: 'Hands over each run’s events, as a file that opens here.',
    cache: 'Answers a repeated request without calling the model.',
    retry: 'Tries a failed model call again, waiting longer each time.',
    fallback: 'Turns to another model when one fails.',
    timeout: 'Aborts a model that stalls.',
    quota: 'Caps each user’s calls, tokens or cost over a period.',
    approval: 'Asks a person before a tool runs.',
    grounding: 'Checks that each figure in the answer comes from a source.',
    untrusted: 'Keeps text that strangers wrote from running tools or planting links.',
    audit: 'Writes one redacted record of each run, however it ended.',
  },
  zh: {
    logging: '在每次运行开始和结束时写一行日志，不含用户文本。',
    rateLimit: '用滑动窗口限制每个用户的请求频率。',
    guardrail: '标记高风险的投资问题和回答，并追加免责声明。',
    pii: '对模型隐藏个人信息，再为用户还原。',
    budget: '限制单次运行的调用次数、token、费用和上下文。',
    trace: '交出每次运行的全部事件，文件可在这里打开。',
    cache: '重复的请求直接作答，不调用模型。',
    retry: '模型调用失败后重试，等待时间逐次加长。',
    fallback: '一个模型失败时改用另一个。',
    timeout: '中止长时间没有响应的模型。',
    quota: '限制每个用户在一个周期内的调用、token 或费用。',
    approval: '工具执行前先请人审批。',
    grounding: '核对回答中的每个数字是否有出处。',
    untrusted: '防止外来文本借模型调用工具或植入链接。',
    audit: '无论结果如何，为每次运行写一条脱敏记录。',
  },
})
