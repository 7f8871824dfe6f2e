import { dictionary } from '@stockpilot/devtools/ui'
import type { FindingCode } from '@stockpilot/hooks/stack'

type Problems = Partial<Record<FindingCode, (inner: string, outer?: string) => string>>

export const words = dictionary({
  en: {
    palette: 'Palette',
    stack: 'Stack',
    model: 'Model',
    undo: 'Undo',
    redo: 'Redo',
    resetLimits: 'Reset limits',
    limitsReset: 'Every limit starts afresh, and the cache is empty.',
    groups: {
      guards: 'Guards',
      limits: 'Limits',
      resilience: 'Resilience',
      records: 'Records',
      own: 'Yours',
    },
    write: 'Write a layer',
    drag: (name: string) => `Drag ${name}`,
    add: (name: string) => `Add ${name}`,
    options: (name: string) => `${name} options`,
    up: (name: string) => `Move ${name} up`,
    down: (name: string) => `Move ${name} down`,
    remove: (name: string) => `Remove ${name}`,
    enabled: (name: string) => `${name} on`,
    instructions:
      'Press Space to pick it up, the up and down arrows to move it, Space to drop it, Escape to cancel.',
    position: (name: string, place: number, count: number) => `${name} is at position ${place} of ${count}.`,
    findings: 'Order warnings',
    move: (inner: string, outer: string) => `Move ${inner} above ${outer}`,
    // The SDK's own words are English already.
    problems: {} as Problems,
  },
  zh: {
    palette: '组件库',
    stack: '中间件栈',
    model: '模型',
    undo: '撤销',
    redo: '重做',
    resetLimits: '重置限额',
    limitsReset: '所有限额已重新计数，缓存已清空。',
    groups: { guards: '防护', limits: '限额', resilience: '容错', records: '记录', own: '自定义' },
    write: '自己写一层',
    drag: (name) => `拖动 ${name}`,
    add: (name) => `添加 ${name}`,
    options: (name) => `${name} 选项`,
    up: (name) => `上移 ${name}`,
    down: (name) => `下移 ${name}`,
    remove: (name) => `移除 ${name}`,
    enabled: (name) => `启用 ${name}`,
    instructions: '按空格键拿起，用上下方向键移动，再按空格键放下，按 Esc 取消。',
    position: (name, place, count) => `${name} 位于第 ${place} 层，共 ${count} 层。`,
    findings: '顺序警告',
    move: (inner, outer) => `把 ${inner} 移到 ${outer} 上方`,
    problems: {
      'truncates-before-redacting': (inner, outer) =>
        `${outer} 会在 ${inner} 读取之前截短上下文，个人信息可能因失去识别线索而没有被隐藏。`,
      'late-refusal': (inner, outer) => `${outer} 会先处理那些随后被 ${inner} 直接拒绝的请求，白做了工作。`,
      'retry-multiplies-budget': (inner, outer) =>
        `无论 ${inner} 尝试多少次，${outer} 都只计一次调用，实际花费可能是上限的数倍。`,
      'retry-outside-fallback': (inner, outer) =>
        `第一次失败时 ${inner} 就会改用备用模型，${outer} 没有机会重试首选模型。`,
      'own-links-removed': (inner, outer) =>
        `${outer} 会把 ${inner} 免责声明里的链接当成模型写的，可能将它去掉。`,
      'cache-hit-counted': (inner, outer) => `${inner} 本可免费作答的调用，可能被 ${outer} 拒绝。`,
      'refusal-not-logged': (inner, outer) => `被 ${outer} 拒绝的请求到不了 ${inner}，不会留下日志。`,
      'holds-stream': (layer) =>
        `${layer} 可能改写或拒绝回答，所以模型结束前用户看不到任何内容。` +
        (layer.startsWith('grounding')
          ? '若要保持流式输出，请改为“在结尾提示”。'
          : '如果它只读取或在末尾追加，请设置 appendOnly: true；如需改写，请用 filterText。'),
    },
  },
})
