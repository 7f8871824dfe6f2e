/** A seeded source of numbers in [0, 1). */
export function seeded(seed: number): () => number {
  let state = seed
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return state / 2 ** 32
  }
}

type Digits = (count: number) => string

const FINANCE: ((digits: Digits) => string)[] = [
  (d) => `平安银行今日收于${d(2)}.${d(2)}元，成交额${d(2)}.${d(1)}亿元，换手率${d(1)}.${d(2)}%。`,
  (d) => `公司前三季度营业收入同比增长${d(2)}.${d(1)}%，主要来自零售业务和财富管理。`,
  () => '管理层表示，将继续优化负债结构，控制资金成本，并保持资产质量总体稳定。',
  (d) => `北向资金全天净流入${d(2)}亿元，银行与白酒板块表现居前。\n`,
  (d) => `Revenue rose ${d(1)}.${d(1)}% to $${d(2)},${d(3)} million in fiscal 202${d(1)}, led by services. `,
  () => 'Management expects margins to stay under pressure while funding costs remain high. ',
  (d) => `The shares closed at ${d(3)}.${d(2)} on volume of ${d(2)} million, near their monthly average.\n`,
  () => 'Analysts pointed to slower loan growth and a better mix of deposits in the second half. ',
]

const PERSONAL: ((digits: Digits) => string)[] = [
  (d) => `联系人手机138${d(8)}，请在工作日来电。`,
  (d) => `Send the statement to client${d(3)}@example.com by Friday. `,
]

/** Mixed Chinese and English finance text. `personal` is the share of sentences that hold personal data. */
export function financeText(length: number, seed: number, personal = 0): string {
  const random = seeded(seed)
  const digits: Digits = (count) => Array.from({ length: count }, () => 1 + Math.floor(random() * 9)).join('')
  const sentences: string[] = []
  for (let total = 0; total < length; total += sentences.at(-1)?.length ?? 0) {
    const pool = random() < personal ? PERSONAL : FINANCE
    sentences.push(pool[Math.floor(random() * pool.length)]?.(digits) ?? '')
  }
  return sentences.join('').slice(0, length)
}

export const chunked = (text: string, size = 4): string[] =>
  text.match(new RegExp(`.{1,${size}}`, 'gs')) ?? []
