import { dictionary } from '../ui/language'

export const words = dictionary({
  en: {
    empty: 'Once the model streams text, this shows what each filter holds back at each chunk.',
    model: 'Model',
    reader: 'Reader',
    chunk: (number: number, text: string) => `Chunk ${number}: ${text}`,
    holding: 'holding',
    hint: 'Amber chunks were held back whole. Click one.',
  },
  zh: {
    empty: '模型开始输出文本后，这里会显示每个分块到达时各过滤器暂扣了什么。',
    model: '模型',
    reader: '用户看到',
    chunk: (number, text) => `第 ${number} 块：${text}`,
    holding: '暂扣',
    hint: '黄色的分块曾被整块暂扣，点击可查看。',
  },
})
