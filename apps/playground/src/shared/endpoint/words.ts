import { dictionary } from '@stockpilot/devtools/ui'

export const words = dictionary({
  en: {
    unauthorized: (status: number) =>
      `The endpoint refused the API key (${status}). Check the key in the model settings, and that it may use this model.`,
    unreachable: (origin: string) =>
      `The browser could not reach the endpoint. If the address is right and the server is up, the cause is CORS: the server must allow the origin ${origin} (for Ollama, set OLLAMA_ORIGINS).`,
    cut: 'The endpoint began to answer, then the connection broke off. The answer is incomplete.',
    notFound: 'The endpoint answered 404. Check the model name, and the base URL, which often ends in /v1.',
    refused: (status: number | undefined, message: string) =>
      `The endpoint failed${status ? ` with ${status}` : ''}: ${message}`,
  },
  zh: {
    unauthorized: (status) =>
      `接口拒绝了 API 密钥（${status}）。请在模型设置中检查密钥，并确认它有权使用此模型。`,
    unreachable: (origin) =>
      `浏览器无法访问该接口。如果地址无误且服务正常，原因就是跨域限制（CORS）：服务端需要允许来源 ${origin}（Ollama 请设置 OLLAMA_ORIGINS）。`,
    cut: '接口已开始回答，但连接中途断开，回答不完整。',
    notFound: '接口返回 404。请检查模型名称和接口地址（通常以 /v1 结尾）。',
    refused: (status, message) => `接口调用失败${status ? `（${status}）` : ''}：${message}`,
  },
})
