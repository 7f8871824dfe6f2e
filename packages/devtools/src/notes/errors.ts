import type { ErrorFacts, Language } from '@stockpilot/hooks'
import { lookUp } from './terms'
import { words } from './words'

/** The SDK writes its errors in English. Those that name a mistake in an app's code are quoted as they are. */
const IN_CHINESE: Record<string, string> = {
  timeout: '模型或工具超时，调用已中止。',
  rate_limited: '请求过于频繁。',
  guardrail_blocked: '问题或回答被护栏拒绝。',
  pii_blocked: '内容含有禁止发送的个人信息。',
  pii_lookup_failed: '应用自己的个人信息查询失败。',
  unreadable_attachment: '无法读取附件的文本。',
  budget_exceeded: '已达到用量上限。',
  quota_exceeded: '该用户的配额已用完。',
  max_steps: '模型一直在调用工具，达到步数上限时仍未作答。',
  model_interrupted: '模型的回答中途中断。',
  invalid_output: '回答两次都不符合 output 的结构。',
  too_many_tool_calls: '一次回答中的工具调用过多。',
  invalid_input: '输入或工具结果的格式不正确，或者过大。',
}

/** An error's own words or, where a trace left them out or they are the mock's, its status. */
export function errorText({ name, code, status, message }: ErrorFacts, language: Language): string {
  const translated = language === 'zh' ? lookUp(IN_CHINESE, code) : undefined
  if (translated) return translated
  if (message && name !== 'MockModelError') return message
  return status ? words[language].providerFailed(status) : name
}
