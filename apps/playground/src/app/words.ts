import { dictionary } from '@stockpilot/devtools/ui'

export const words = dictionary({
  en: {
    screens: 'Screen',
    tabs: { build: 'Build', review: 'Review' },
    otherLanguage: '中文',
    themes: { light: 'Switch to the light theme', dark: 'Switch to the dark theme' },
    copyLink: 'Copy link',
    export: 'Export',
    import: 'Import',
    importHint: 'Open a stack or a trace. You can also drop the file on the page.',
    drop: 'Drop a stack or a trace to open it',
    crashed: 'This part of the playground could not be shown. Your saved work is safe.',
    reload: 'Reload',
  },
  zh: {
    screens: '页面',
    tabs: { build: '构建', review: '评审' },
    otherLanguage: 'EN',
    themes: { light: '切换到浅色主题', dark: '切换到深色主题' },
    copyLink: '复制链接',
    export: '导出',
    import: '导入',
    importHint: '打开中间件栈或追踪文件，也可以直接把文件拖到页面上。',
    drop: '松开即可打开中间件栈或追踪文件',
    crashed: '这部分内容无法显示。已保存的内容不受影响。',
    reload: '重新加载',
  },
})
