import { dictionary } from '../ui/language'

export const words = dictionary({
  en: {
    meters: {
      calls: 'Model calls',
      counted: 'Budget counted',
      toolCalls: 'Tool calls',
      tokens: 'Tokens',
      cost: 'Cost',
      chars: 'Context',
    },
    idle: 'No run yet',
    running: 'Running…',
    replaying: 'Replay',
    endings: { passed: 'Answered', blocked: 'Refused', cancelled: 'Stopped', failed: 'Failed' },
  },
  zh: {
    meters: {
      calls: '模型调用',
      counted: '预算计入',
      toolCalls: '工具调用',
      tokens: 'Token',
      cost: '费用',
      chars: '上下文字符',
    },
    idle: '尚未运行',
    running: '运行中…',
    replaying: '回放中',
    endings: { passed: '已回答', blocked: '已拒绝', cancelled: '已停止', failed: '失败' },
  },
})
