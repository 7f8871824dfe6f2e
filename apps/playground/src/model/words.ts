import { dictionary } from '../i18n/language'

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
    unauthorized: (status: number) =>
      `The endpoint refused the API key (${status}). Check the key in the model settings, and that it may use this model.`,
    unreachable: (origin: string) =>
      `The browser could not reach the endpoint. If the address is right and the server is up, the cause is CORS: the server must allow the origin ${origin} (for Ollama, set OLLAMA_ORIGINS).`,
    notFound: 'The endpoint answered 404. Check the model name, and the base URL, which often ends in /v1.',
    refused: (status: number | undefined, message: string) =>
      `The endpoint failed${status ? ` with ${status}` : ''}: ${message}`,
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
    unauthorized: (status) =>
      `接口拒绝了 API 密钥（${status}）。请在模型设置中检查密钥，并确认它有权使用此模型。`,
    unreachable: (origin) =>
      `浏览器无法访问该接口。如果地址无误且服务正常，原因就是跨域限制（CORS）：服务端需要允许来源 ${origin}（Ollama 请设置 OLLAMA_ORIGINS）。`,
    notFound: '接口返回 404。请检查模型名称和接口地址（通常以 /v1 结尾）。',
    refused: (status, message) => `接口调用失败${status ? `（${status}）` : ''}：${message}`,
  },
})
