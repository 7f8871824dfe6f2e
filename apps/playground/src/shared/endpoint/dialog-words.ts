import { dictionary } from '@stockpilot/devtools/ui'

export const words = dictionary({
  en: {
    title: 'Model',
    kinds: { mock: 'Mock', real: 'Your endpoint' },
    mockIntro:
      'A deterministic stock assistant with invented data. The same seed and request give the same answer.',
    mock: { seed: 'Seed', chunkSize: 'Characters in a chunk', delayMs: 'Milliseconds between chunks' },
    range: (min: number, max: number) => `Enter a whole number from ${min} to ${max}.`,
    realIntro:
      'Any OpenAI-compatible endpoint, called straight from this page. Examples and presets still use the mock.',
    baseURL: 'Base URL',
    baseURLHint: 'The address before /chat/completions.',
    badURL: 'Enter an http:// or https:// address, with no user name, password or query in it.',
    modelId: 'Model name',
    apiKey: 'API key',
    apiKeyHint: 'Kept in this tab’s memory only: never stored, linked, exported or shown to your layers.',
    badKey: 'A key has only Latin letters, digits and punctuation. Copy it again.',
    use: 'Use this model',
  },
  zh: {
    title: '模型',
    kinds: { mock: '模拟模型', real: '你的接口' },
    mockIntro: '一个结果确定的股票助手，数据均为虚构。种子和请求相同，回答就相同。',
    mock: { seed: '随机种子', chunkSize: '每块字符数', delayMs: '分块间隔（毫秒）' },
    range: (min, max) => `请输入 ${min} 到 ${max} 之间的整数。`,
    realIntro: '任何兼容 OpenAI 的接口，由本页面直接调用。示例和预设仍使用模拟模型。',
    baseURL: '接口地址',
    baseURLHint: '即 /chat/completions 之前的部分。',
    badURL: '请输入 http:// 或 https:// 开头的地址，不要包含用户名、密码或查询参数。',
    modelId: '模型名称',
    apiKey: 'API 密钥',
    apiKeyHint: '只保存在当前标签页的内存中：不会被存储、分享或导出，你写的层也看不到。',
    badKey: '密钥只含英文字母、数字和标点，请重新复制。',
    use: '使用此模型',
  },
})
