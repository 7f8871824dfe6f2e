export { toCsv } from './export/csv.js'
export { toHtml } from './export/html.js'
export { toJunit } from './export/junit.js'
export { type Report, toJson, toReport } from './export/report.js'
export { suiteToJson, suiteToWorkbook } from './export/suite-file.js'
export { parseSuite } from './read/json.js'
export { readStack } from './read/read-stack.js'
export { checkFileSize, readPasted, readSuite } from './read/read-suite.js'
export type { Reading } from './read/reading.js'
export { tagsOf } from './read/vocabulary.js'
export {
  type Action,
  differ,
  fingerprint,
  isUnexpected,
  type MarkedText,
  type Result,
  type Standing,
  type Status,
  segmentsOf,
  standingOf,
  statusOf,
} from './run/result.js'
export { type RunSuiteOptions, recordCase, runSuite } from './run/run-suite.js'
export {
  type Column,
  type Counts,
  type Group,
  type Review,
  rulesOf,
  type Totals,
  totalsOf,
  unexpectedIn,
} from './run/totals.js'
export { describeProblem, type Problem, SuiteError } from './suite/problems.js'
export {
  type Case,
  caseLabel,
  limits,
  type Outcome,
  outcomes,
  SUITE_VERSION,
  type Suite,
  type Verdict,
} from './suite/suite.js'
export { reasonsOf, ruleName, wording } from './wording.js'
