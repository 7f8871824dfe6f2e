import type { Language } from '@stockpilot/hooks'
import { limits, SUITE_VERSION } from './suite.js'

const number = (value: number) => value.toLocaleString('en-US')

const en = {
  'too-large': (value: string) => `The file is over ${value} MB. Split it into smaller suites.`,
  'unpacks-too-large': () =>
    `The workbook unpacks to more than ${limits.unpackedMegabytes} MB. Copy the cases into a new workbook.`,
  'too-many-cases': () =>
    `There are more than ${number(limits.cases)} cases. Split them into smaller suites.`,
  'no-cases': () => 'There are no cases in it.',
  'bad-encoding': () =>
    'The file is not text in UTF-8, UTF-16 or GBK, or in the encoding that was chosen. Choose its encoding, such as Big5, or save it from Excel as .xlsx or "CSV UTF-8".',
  'bad-workbook': () =>
    'The workbook is damaged, protected by a password, or not an Excel file. Save it again as a plain .xlsx.',
  'bad-json': (value: string) => `The file is not valid JSON: ${value}`,
  'not-a-suite': () =>
    `A suite in JSON looks like { "version": ${SUITE_VERSION}, "cases": [{ "query": "…" }] }.`,
  'bad-version': (value: string) =>
    `The suite has "version": ${value}, and this release reads "version": ${SUITE_VERSION}.`,
  'no-header': (value: string) =>
    `No column is headed "query", "question" or "问题". Add a header row. The first row is "${value}".`,
  'garbled-header': (value: string, encoding?: string) =>
    `No column is headed "query", "question" or "问题". Read as ${encoding}, the first row is "${value}". If that is garbled, choose another encoding, such as Big5.`,
  'two-columns': (value: string) => `Two columns mean the same thing: ${value}. Rename or remove one.`,
  'no-query': (value: string) => `There is no question in "${value}".`,
  'bad-expect': (value: string) =>
    `"${value}" is not an expectation. Use pass, flag, block, redact, disclaimer, replace, ungrounded, untrusted or audit.`,
  'pass-and-more': (value: string) =>
    `"${value}" cannot all happen: pass means that no guard acts. Keep one or the other.`,
  'too-long': (value: string) => `"${value}" is over ${number(limits.textCharacters)} characters long.`,
  'extra-cells': (value: string) =>
    `"${value}" is under no heading. Head its column, or put quotes around a text that has a comma.`,
  'open-quote': (value: string) => `A quote is opened and never closed: ${value}`,
  'cell-error': (value: string) => `A cell holds ${value}, a formula that failed or was never calculated.`,
  'bad-value': (value: string) => `${value} is not of the right type.`,
  'ignored-columns': (value: string) => `Not read, because the name is not known: ${value}.`,
  'ignored-row': (value: string) => `Taken for a title, because it is above the header: "${value}".`,
  'ignored-sheet': () =>
    'Not read, because it is hidden or no column is headed "query", "question" or "问题".',
  'guessed-columns': () => 'There is no header row, so the first column was taken for the questions.',
  'read-as': (value: string, encoding?: string) =>
    `Read as ${encoding}, it says "${value}". If that is garbled, choose another encoding, such as GBK or Big5.`,
  'no-sheet': (value: string) => `There is no sheet of cases named "${value}".`,
  'instructions-sheet': () => 'Not read, because it looks like instructions. Choose it if it holds cases.',
  'digits-lost': (value: string) =>
    `Excel has rounded a long number to ${value}. Format the column as Text, and type the number again.`,
  'taken-for-reply': (value: string) => `The column "${value}" was taken for the model's replies.`,
  'taken-for-expect': (value: string) => `The column "${value}" was taken for the expectations.`,
  'unnamed-expect': (value: string) =>
    `The column "${value}" holds outcomes. Head it "Expected" if they should happen, or else "Note".`,
  'bad-stacks': (value: string) => `The rules saved with the suite cannot be used. ${value}`,
  'bad-record': (value: string) => `This is not a whole JSON record: ${value}`,
  'record-field': (value: string) =>
    `This is not an audit record: "${value}" is missing or of the wrong type.`,
  'record-version': (value: string) => `The record has "version": ${value}, and this release reads 1.`,
  'no-question-records': (value: string) => `Records left out because they have no question: ${value}.`,
}

const zh: typeof en = {
  'too-large': (value) => `文件超过 ${value} MB，请拆成几个较小的用例集。`,
  'unpacks-too-large': () => `工作簿解压后超过 ${limits.unpackedMegabytes} MB，请把用例复制到新的工作簿。`,
  'too-many-cases': () => `用例超过 ${number(limits.cases)} 条，请拆成几个较小的用例集。`,
  'no-cases': () => '里面没有用例。',
  'bad-encoding': () =>
    '文件不是 UTF-8、UTF-16、GBK 或所选编码的文本。请选择它的编码（如 Big5），或在 Excel 中另存为 .xlsx 或“CSV UTF-8”。',
  'bad-workbook': () => '工作簿已损坏、设有密码，或不是 Excel 文件。请重新另存为普通的 .xlsx。',
  'bad-json': (value) => `文件不是有效的 JSON：${value}`,
  'not-a-suite': () => `JSON 用例集的格式是 { "version": ${SUITE_VERSION}, "cases": [{ "query": "…" }] }。`,
  'bad-version': (value) => `用例集的 "version" 是 ${value}，当前版本只能读取 "version": ${SUITE_VERSION}。`,
  'no-header': (value) => `没有名为“问题”或“query”的列，请加上表头。第一行是“${value}”。`,
  'garbled-header': (value, encoding) =>
    `没有名为“问题”或“query”的列。按 ${encoding} 读取，第一行是“${value}”。如果是乱码，请另选编码（如 Big5）。`,
  'two-columns': (value) => `有两列含义相同：${value}。请改名或删除其中一列。`,
  'no-query': (value) => `“${value}”中没有问题。`,
  'bad-expect': (value) =>
    `“${value}”不是可用的预期。请填写：通过、标记、拦截、脱敏、免责声明、替换、无依据、不可信或留痕。`,
  'pass-and-more': (value) => `“${value}”不可能同时发生：“通过”表示没有任何防护生效。请只保留一种。`,
  'too-long': (value) => `“${value}”超过 ${number(limits.textCharacters)} 个字符。`,
  'extra-cells': (value) => `“${value}”所在的列没有表头。请补上表头，或给含逗号的文字加上引号。`,
  'open-quote': (value) => `引号没有闭合：${value}`,
  'cell-error': (value) => `单元格内容是 ${value}，公式出错或尚未计算。`,
  'bad-value': (value) => `${value} 的类型不对。`,
  'ignored-columns': (value) => `以下名称无法识别，未读取：${value}。`,
  'ignored-row': (value) => `位于表头之上，已当作标题：“${value}”。`,
  'ignored-sheet': () => '已隐藏，或没有名为“问题”或“query”的列，未读取。',
  'guessed-columns': () => '没有表头，已把第一列当作问题。',
  'read-as': (value, encoding) =>
    `按 ${encoding} 读取，内容是“${value}”。如果是乱码，请另选编码（如 GBK 或 Big5）。`,
  'no-sheet': (value) => `没有名为“${value}”的用例工作表。`,
  'instructions-sheet': () => '看起来是填写说明，未读取。如果其中是用例，请选中它。',
  'digits-lost': (value) => `Excel 已把长数字舍入为 ${value}。请把该列设为文本格式，再重新输入。`,
  'taken-for-reply': (value) => `已把“${value}”列当作模型回复。`,
  'taken-for-expect': (value) => `已把“${value}”列当作预期。`,
  'unnamed-expect': (value) =>
    `“${value}”列填的是处理结果。如果是应当发生的，请把表头改为“预期”，否则改为“备注”。`,
  'bad-stacks': (value) => `随用例集保存的规则无法使用。${value}`,
  'bad-record': (value) => `这不是一条完整的 JSON 记录：${value}`,
  'record-field': (value) => `这不是审计记录：缺少 "${value}"，或其类型不对。`,
  'record-version': (value) => `记录的 "version" 是 ${value}，当前版本只能读取 1。`,
  'no-question-records': (value) => `有 ${value} 条记录没有问题，未读取。`,
}

export interface Place {
  sheet?: string
  /** The row's number as a spreadsheet shows it. */
  row?: number
  /** In a JSON suite, the case's place in `cases`, from 1. */
  case?: number
  /** In audit records, the line, from 1. */
  line?: number
}

/** Something wrong with a file or a row, or something that a reader left out. */
export interface Problem extends Place {
  code: keyof typeof en
  /** What was found there, as typed. */
  value?: string
  /** A second fact that the sentence names. Never the user's text. */
  detail?: string
}

const SHOWN_CHARACTERS = 120

/** Says where a problem is, what was found there, and what to do. */
export function describeProblem(problem: Problem, language: Language = 'en'): string {
  const { code, sheet, row, value = '' } = problem
  const start = [...value.slice(0, 2 * SHOWN_CHARACTERS)].slice(0, SHOWN_CHARACTERS).join('')
  const shown = start.length < value.length ? `${start}…` : value
  const chinese = language === 'zh'
  const place = [
    sheet && (chinese ? `工作表“${sheet}”` : `Sheet "${sheet}"`),
    row && (chinese ? `第 ${row} 行` : `${sheet ? 'row' : 'Row'} ${row}`),
    problem.line && (chinese ? `第 ${problem.line} 行` : `Line ${problem.line}`),
    problem.case && (chinese ? `第 ${problem.case} 条用例` : `Case ${problem.case}`),
  ].filter(Boolean)
  const sentence = (chinese ? zh : en)[code](shown, problem.detail)
  if (!place.length) return sentence
  return chinese ? `${place.join('')}：${sentence}` : `${place.join(', ')}: ${sentence}`
}

/** A file that cannot be used at all. */
export class SuiteError extends Error {
  override name = 'SuiteError'

  constructor(readonly problem: Problem) {
    super(describeProblem(problem))
  }
}
