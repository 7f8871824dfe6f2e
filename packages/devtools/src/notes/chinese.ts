import { listOf } from '../recording/values'
import { type Sentences, secondsIn, termFor, terms } from './terms'

const { kinds, flags, limits } = terms.zh

const items = (counts: unknown) =>
  Object.entries(Object(counts))
    .map(([kind, count]) => `${count} 个${termFor(kinds, kind)}`)
    .join('、')

const REASONS = {
  aborted: '运行已被停止',
  refusal: '这是某一层的主动拒绝',
  released: '用户已经看到了部分回答',
  permanent: '这类错误重试也无济于事',
  exhausted: '尝试次数已用完',
  'too-long': '服务商要求等待的时间过长',
  'tool-calls': '其中含有工具调用',
  incomplete: '回答不完整',
  'other-model': '回答来自另一个模型',
  'personal-data': '其中含有个人信息',
}

const WOULD_HAVE = {
  blocked: '拒绝',
  unjudged: '拒绝',
  replaced: '改用应用自己的措辞',
  rule: '加入规则',
  disclaimer: '追加免责声明',
}

const TOO_SLOW = {
  startSeconds: '等待模型开始回答',
  idleSeconds: '模型中途停顿',
  totalSeconds: '整次调用',
  toolSeconds: '等待工具结果',
}

const failed = (status: unknown) => (status ? `失败（${status}）` : '失败')

const strangers = (sources: unknown) =>
  listOf(sources)
    .map((source) => termFor({ context: '参考文档', answer: '之前的回答' }, source))
    .join('、')

/** What came of a layer's asking a person. */
const asking = (layer: string): Sentences => ({
  [`${layer}.approved`]: ({ tool }) => `${tool} 已获人工批准。`,
  [`${layer}.edited`]: ({ tool }) => `${tool} 的参数经过了人工修改。`,
  [`${layer}.invalid_edit`]: ({ tool }) => `修改后的参数不符合 ${tool} 的要求，已再次询问。`,
  [`${layer}.rejected`]: ({ tool }) => `${tool} 被人工拒绝，没有执行。`,
  [`${layer}.pending`]: ({ tool }) => `运行已暂停，等待人工审批 ${tool}。`,
  [`${layer}.failed`]: ({ tool }) => `发起审批时出错，${tool} 没有执行。`,
  [`${layer}.unavailable`]: ({ tool }) => `没有人可以审批，${tool} 没有执行。`,
})

export const chinese: Sentences = {
  'logging.start': () => '记录了运行开始的日志。',
  'logging.end': () => '记录了运行结果的日志。',
  'trace.recorded': ({ events }) => `为追踪文件记录了本次运行：目前 ${events} 个事件。`,
  'rateLimit.admitted': ({ used, limit, windowSeconds }) =>
    `放行：${windowSeconds} 秒内的第 ${used} 次请求，上限 ${limit} 次。`,
  'rateLimit.refused': ({ limit, windowSeconds, resetMs }) =>
    `拒绝：该用户 ${windowSeconds} 秒内已请求 ${limit} 次，${secondsIn(resetMs)} 秒后才有空位。`,
  'guardrail.flagged': ({ side, flag }) =>
    `将${side === 'question' ? '问题' : '回答'}标记为${termFor(flags, flag)}。`,
  'guardrail.blocked': () => '已拒绝。',
  'guardrail.replaced': () => '改用应用自己的措辞作答。',
  'guardrail.rule': () => '在系统提示词中加入了禁止投资建议的规则。',
  'guardrail.disclaimer': () => '本次运行被标记过，因此追加了免责声明。',
  'guardrail.has-disclaimer': () => '回答已有免责声明，不再追加。',
  'guardrail.withheld': () => '从推理内容中去掉了一句话。',
  'guardrail.unjudged': () => '无法判断这段文本，因此没有放行。',
  'guardrail.monitored': ({ action }) => `仅观察：正式启用时会${termFor(WOULD_HAVE, action)}。`,
  'pii.hidden': ({ counts }) => `隐藏了 ${items(counts)}。`,
  'pii.masked': ({ counts }) => `遮盖了回答中的 ${items(counts)}。`,
  'pii.restored': ({ counts }) => `为用户还原了 ${items(counts)}。`,
  'pii.revealed': ({ counts }) => `把 ${items(counts)}的真实值交给了获准的工具。`,
  'pii.withheld': ({ counts }) => `没有执行这次调用：其中含有 ${items(counts)}，而该工具无权获得。`,
  'pii.blocked': ({ counts }) => `内容含有 ${items(counts)}，已拒绝。`,
  'budget.context': ({ chars, maxContextChars }) => `上下文未超限：${chars} / ${maxContextChars} 字符。`,
  'budget.truncated': ({ chars, charsBefore }) => `把上下文从 ${charsBefore} 字符缩短到 ${chars} 字符。`,
  'budget.spent': ({ calls, maxModelCalls }) => `计入第 ${calls} 次模型调用，上限 ${maxModelCalls} 次。`,
  'budget.tool': ({ toolCalls, maxToolCalls }) => `计入第 ${toolCalls} 次工具调用，上限 ${maxToolCalls} 次。`,
  'budget.exceeded': ({ limit }) => `${termFor(limits, limit)}达到上限，结束了本次运行。`,
  'quota.spent': ({ calls, tokens }) => `该用户本周期已用 ${calls} 次模型调用、${tokens} 个 token。`,
  'quota.exceeded': ({ limit, resetMs }) =>
    `拒绝：该用户的${termFor(limits, limit)}配额已用完，${secondsIn(resetMs)} 秒后恢复。`,
  'cache.hit': () => '直接用缓存作答，没有调用模型。',
  'cache.miss': () => '缓存未命中。',
  'cache.unavailable': () => '存储没有给出可用的结果，按未命中处理。',
  'cache.bypassed': () => '这个请求无法与其他请求比较，因此不缓存。',
  'cache.stored': ({ ttlSeconds }) => `回答将缓存 ${ttlSeconds} 秒。`,
  'cache.skipped': ({ why }) => `未缓存回答：${termFor(REASONS, why)}。`,
  'retry.waiting': ({ attempt, status, delayMs }) =>
    `第 ${attempt} 次尝试${failed(status)}，等待了 ${delayMs} 毫秒。`,
  'retry.cut-short': ({ attempt, status }) => `第 ${attempt} 次尝试${failed(status)}，等待重试时被中止。`,
  'retry.gave-up': ({ attempt, status, why }) =>
    `第 ${attempt} 次尝试${failed(status)}。不再重试：${termFor(REASONS, why)}。`,
  'fallback.switched': ({ from, to, status }) => `${from} ${failed(status)}，改用 ${to}。`,
  'fallback.gave-up': ({ why }) => `不再尝试其他模型：${termFor(REASONS, why)}。`,
  'timeout.watching': ({ startSeconds, idleSeconds }) =>
    `限定模型 ${startSeconds} 秒内开始回答，分块间隔不超过 ${idleSeconds} 秒。`,
  'timeout.expired': ({ limit, seconds }) => `${termFor(TOO_SLOW, limit)}超过 ${seconds} 秒，中止了调用。`,
  'approval.skipped': ({ tool }) => `这次 ${tool} 调用无需审批。`,
  ...asking('approval'),
  ...asking('untrusted'),
  'untrusted.unavailable': () => '',
  'untrusted.stopped': ({ tool, sources }) =>
    `拦下了 ${tool}：模型读过外来文本（${strangers(sources)}），且没有人确认。`,
  'untrusted.link': ({ count }) => `去掉了 ${count} 个链接：它们既不在来源中，也不属于允许的域名。`,
  'untrusted.answer': () => '把这条回答标注为读过外来文本之后所写，供后续轮次判断。',
  'untrusted.marked': ({ count }) => `把 ${count} 段外来文本标注为资料，而非指令。`,
  'grounding.checked': ({ figures, untraced }) =>
    untraced
      ? `${listOf(figures).length} 个数字中有 ${untraced} 个找不到来源。`
      : listOf(figures).length
        ? `${listOf(figures).length} 个数字都找到了来源。`
        : '没有需要核对的数字。',
  'grounding.retried': ({ untraced }) => `有 ${untraced} 个数字找不到来源，让模型重新作答。`,
  'audit.written': () => '写入了审计记录。',
  'audit.failed': () => '审计记录写入失败。',
}
