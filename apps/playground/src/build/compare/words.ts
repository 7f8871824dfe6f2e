import { dictionary } from '@stockpilot/devtools/ui'

export const words = dictionary({
  en: {
    title: 'Compare two runs',
    sides: ['Pinned run', 'New run'],
    same: 'Both runs did the same things, in the same order, with the same results.',
    differs: (left: string, right: string) =>
      left === right
        ? `They first differ at ${left}.`
        : `The first difference: ${left} in the pinned run, ${right} in the new one.`,
    first: 'First difference',
    pathOf: (side: string) => `Path of the ${side.toLowerCase()}`,
    nothing: 'nothing more',
    deeds: 'What it did',
    elided: (count: number) => `${count} more`,
    hint: 'Click a step, or highlighted text, to open it in the inspector.',
  },
  zh: {
    title: '对比两次运行',
    sides: ['固定的运行', '新的运行'],
    same: '两次运行做的事、顺序和结果完全相同。',
    differs: (left, right) =>
      left === right ? `第一处差异在 ${left}。` : `第一处差异：固定的运行为“${left}”，新的运行为“${right}”。`,
    first: '第一处差异',
    pathOf: (side) => `${side}的路径`,
    nothing: '没有后续步骤',
    deeds: '做了什么',
    elided: (count) => `另有 ${count} 项`,
    hint: '点击某一步或高亮的文字，可在检查器中查看。',
  },
})
