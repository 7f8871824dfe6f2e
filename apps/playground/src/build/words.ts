import { dictionary } from '@stockpilot/devtools/ui'

export const words = dictionary({
  en: {
    panels: 'Run details',
    tabs: { chat: 'Chat', stream: 'Stream', events: 'Events', log: 'Log', history: 'History' },
    noLog: 'The lines that a logging layer writes appear here.',
    emptyStack:
      'With no layers, questions go straight to the model. Drag one in from the palette, or press its +.',
    changed: 'This run was made with another stack.',
    imported: 'An imported trace, shown with its own layers.',
    rerun: 'Run again',
    pin: 'Pin',
    pinHint: 'Keep this run, to compare it with another.',
    pinned: 'Pinned. Change the stack, then:',
    unpin: 'Unpin',
    rerunAndCompare: 'Rerun and compare',
    compare: 'Compare',
    addToReview: 'Add to review',
    added: 'Added to the Review suite.',
    frozen: (layer?: string) =>
      `${layer ?? 'A layer'} never gave control back, probably in an endless loop, so the run was ended. Your work is safe; limits and caches start afresh.`,
    unusable: (layer: string, problem: string) =>
      `Nothing ran, because ${layer} could not be loaded: ${problem}`,
    threw: (layer: string, problem: string) => `${layer} threw an error: ${problem}`,
    line: (line: number) => ` (line ${line})`,
    unavailable: 'The worker that runs stacks could not be loaded. Check the connection, and try again.',
    editCode: 'Edit code',
  },
  zh: {
    panels: '运行详情',
    tabs: { chat: '对话', stream: '流', events: '事件', log: '日志', history: '历史' },
    noLog: 'logging 层写下的日志会显示在这里。',
    emptyStack: '栈里还没有任何层，问题会直接到达模型。从组件库拖入一层，或点它的 +。',
    changed: '这次运行用的是另一个中间件栈。',
    imported: '这是导入的追踪，按它自己的各层显示。',
    rerun: '重新运行',
    pin: '固定',
    pinHint: '留住这次运行，以便与另一次对比。',
    pinned: '已固定。修改中间件栈，然后：',
    unpin: '取消固定',
    rerunAndCompare: '重新运行并对比',
    compare: '对比',
    addToReview: '加入评审',
    added: '已加入评审用例集。',
    frozen: (layer) =>
      `${layer ?? '某一层'} 一直没有返回，很可能是死循环，本次运行已被终止。你的内容都还在；限额和缓存已重置。`,
    unusable: (layer, problem) => `${layer} 无法加载，因此没有运行：${problem}`,
    threw: (layer, problem) => `${layer} 抛出了错误：${problem}`,
    line: (line) => `（第 ${line} 行）`,
    unavailable: '运行中间件栈的 Worker 加载失败。请检查网络后重试。',
    editCode: '编辑代码',
  },
})
