export { toCsv } from './export/csv.js'
export { toHtml } from './export/html.js'
export { toJunit } from './export/junit.js'
export { type Report, toJson, toReport } from './export/report.js'
export { suiteToJson, suiteToWorkbook } from './export/suite-file.js'
export { type FillOptions, type FillOutcome, fillReplies, lacksReply } from './improve/fill-replies.js'
export { type SensitivityPoint, sensitivityCurve, withSensitivity } from './improve/sensitivity.js'
export { examplesOf, type Lesson, type Lessons, teacherFor, withExamples } from './improve/teach.js'
export { parseSuite } from './read/json.js'
export { readStack } from './read/read-stack.js'
export { checkFileSize, readPasted, readSuite } from './read/read-suite.js'
export { type Encoding, encodings, type Reading, type ReadOptions } from './read/reading.js'
export { tagsOf } from './read/vocabulary.js'
export { passedAsWritten, reassess, untuned } from './run/assess.js'
export { asStreamed } from './run/load.js'
export { type MarkedText, segmentsOf } from './run/marks.js'
export { detectionAddedBy } from './run/personal-data.js'
export { recordedResult } from './run/recorded.js'
export {
  type Change,
  changeOf,
  differ,
  fingerprint,
  isUnexpected,
  isUnreviewed,
  type Result,
  type Standing,
  type Status,
  standingOf,
  statusOf,
} from './run/result.js'
export { type RunSuiteOptions, recordCase, runSuite } from './run/run-suite.js'
export { caseOfRun } from './run/script.js'
export { guardrailOf } from './run/sentences.js'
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
  type Action,
  type Case,
  caseLabel,
  caseSchema,
  goesWithPass,
  limits,
  type Outcome,
  outcomes,
  SUITE_VERSION,
  type Suite,
  type Verdict,
} from './suite/suite.js'
export { reasonsOf, ruleName, wording } from './wording.js'
