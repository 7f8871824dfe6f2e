import type { Language } from '@stockpilot/hooks'
import type { ProblemCode, SourceProblem } from './protocol'

const PACKAGE = '@stockpilot/hooks'

const SENTENCES: Record<ProblemCode, (subject?: string) => Record<Language, string>> = {
  importByName: () => ({
    en: `Import by name: import { defineMiddleware } from '${PACKAGE}'.`,
    zh: `请按名称导入：import { defineMiddleware } from '${PACKAGE}'。`,
  }),
  otherPackage: () => ({ en: `Only ${PACKAGE} can be imported here.`, zh: `这里只能导入 ${PACKAGE}。` }),
  namedExport: () => ({
    en: 'Export only the middleware, as the default export.',
    zh: '只能以默认导出的方式导出中间件。',
  }),
  noExport: () => ({
    en: 'End with: export default defineMiddleware({ … })',
    zh: '请以 export default defineMiddleware({ … }) 结尾。',
  }),
  notMiddleware: () => ({
    en: 'The default export must be a middleware object.',
    zh: '默认导出必须是一个中间件对象。',
  }),
  unknownHook: (name) => ({ en: `There is no hook named “${name}”.`, zh: `没有名为“${name}”的钩子。` }),
  noCode: () => ({ en: 'Its code is not in this browser.', zh: '这个浏览器里没有它的代码。' }),
}

/** A mistake in a user's layer that the playground itself has found. */
export class SourceError extends Error {
  constructor(readonly facts: Omit<SourceProblem, 'message'> & { code: ProblemCode }) {
    super(SENTENCES[facts.code](facts.subject).en)
  }
}

/** A problem in words. Those of the JavaScript engine, and of the user's own code, are quoted as they are. */
export const describeProblem = ({ code, subject, message }: SourceProblem, language: Language): string =>
  code ? SENTENCES[code](subject)[language] : message
