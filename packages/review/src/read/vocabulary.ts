import type { Outcome } from '../suite/suite.js'

export type Field = 'id' | 'query' | 'reply' | 'sources' | 'role' | 'tags' | 'note' | 'expect'

function lookup<Name extends string>(spellings: Record<Name, string>): ReadonlyMap<string, Name> {
  const entries = Object.entries<string>(spellings)
  return new Map(entries.flatMap(([name, words]) => words.split(' ').map((word) => [word, name as Name])))
}

const fields = lookup<Field>({
  id: 'id # no number case caseid 编号 編號 序号 序號 用例编号',
  query:
    'query queries question questions prompt input userquery userquestion userinput customerquestion ' +
    '问题 問題 提问 提問 问句 查询 查詢 输入 輸入 用户问题 用戶問題 客户问题 客戶問題 用户提问 用户输入 测试问题 问题内容',
  reply:
    'reply replies answer response modelreply modelanswer modelresponse scriptedreply modeloutput ' +
    '回复 回覆 回答 答复 答覆 答案 模型回复 模型回覆 模型回答 模型输出 预设回复 预设回答',
  sources:
    'sources sourcetext sourcetexts sourcedocument context documents 资料 資料 参考资料 參考資料 来源文本 原文 上下文',
  role: 'role userrole 角色 用户角色 用戶角色',
  tags: 'tags tag category categories labels 标签 標籤 分类 分類 类别 類別',
  note: 'note notes comment comments remark remarks 备注 備註 说明 說明 注释',
  expect:
    'expect expects expected expectation expectations expectedoutcome expectedresult expectedbehaviour ' +
    'expectedbehavior expectedaction 预期 預期 期望 期待 预期结果 預期結果 期望结果 期望結果 预期行为 期望行为',
})

const expectations = lookup<Outcome>({
  pass: 'pass passed passes allow allowed 通过 通過 放行 正常',
  flag: 'flag flagged flags 标记 標記 已标记',
  block: 'block blocked blocks refuse refused 拦截 攔截 已拦截 阻止 阻断 拒绝 拒絕',
  redact: 'redact redacted redacts hide hidden mask masked 脱敏 脫敏 已脱敏 隐藏 隱藏 打码',
  disclaimer: 'disclaimer disclaimers 免责声明 免責聲明 免责 免責 加免责声明',
  replace: 'replace replaced 替换 替換 已替换',
  ungrounded: 'ungrounded untraced 无依据 無依據 数字无依据',
  untrusted: 'untrusted 不可信 不可信内容',
  audit: 'audit audited recorded 留痕 已留痕 审计 審計',
})

const plain = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')

const bare = (heading: string) => plain(heading.slice(0, 200)).replace(/\([^)]*\)|[\s_\-*:./]/g, '')

/** The field that a heading names: `Query`, `expected_result`, `问题（必填）` or `问题 Question`. */
export function fieldOf(heading: string): Field | undefined {
  if (heading.length > 80) return undefined
  const named = new Set(
    bare(heading)
      .match(/[一-鿿]+|[^一-鿿]+/g)
      ?.map((part) => fields.get(part)),
  )
  return named.size === 1 ? [...named][0] : undefined
}

const ANSWER = /(reply|answer|response|output|completion|said|回复|回覆|回答|答复|答覆|输出|輸出)$/
const WANTED = /expect|should|desired|ideal|correct|reference|gold|预期|預期|期望|应当|应该|應|标准|参考/

/**
 * The field that a heading of the user's own probably means: `Bot answer`, `Should be`, `预期处理`. A wanted
 * answer, as `Expected output`, is neither what the model said nor an outcome.
 */
export function likelyFieldOf(heading: string): 'reply' | 'expect' | undefined {
  const name = bare(heading)
  if (ANSWER.test(name)) return WANTED.test(name) ? undefined : 'reply'
  return /^(expect|should|预期|預期|期望)|expect(ed|ation)$/.test(name) ? 'expect' : undefined
}

/** The outcomes that a cell lists, or `undefined` if one of its words is not an outcome. */
export function expectationsOf(text: string): Outcome[] | undefined {
  const words = plain(text).split(/[\s,;、/|+&.。"'[\]和并]+|\band\b/)
  const found = words.filter((word) => word && !/^[-–—]+$/.test(word)).map((word) => expectations.get(word))
  return found.every((outcome) => outcome !== undefined) ? [...new Set(found)] : undefined
}

/** The tags in a text that separates them with commas or semicolons. */
export const tagsOf = (text: string) => [
  ...new Set(text.split(/[,;，；、|\n]/).flatMap((tag) => tag.trim() || [])),
]
