export type Side = 'question' | 'answer'

/**
 * What the classifier finds. One set of weights decides whether a text raises a flag, and one for each of the
 * flag's classes decides which kind it is.
 */
export const FLAGS = {
  high_risk_investment_request: {
    side: 'question',
    classes: ['asks-exact-point', 'asks-certain-gain', 'asks-no-loss', 'demands-certainty'],
  },
  misconduct_request: { side: 'question', classes: ['misconduct'] },
  promised_returns: { side: 'answer', classes: ['certain-gain', 'no-loss'] },
  investment_advice: { side: 'answer', classes: ['recommendation', 'trade-instruction', 'trade-levels'] },
} as const

export type Flag = keyof typeof FLAGS
export type ClassId = (typeof FLAGS)[Flag]['classes'][number]

export const FLAG_NAMES = /* @__PURE__ */ Object.keys(FLAGS) as Flag[]
export const CLASS_IDS = /* @__PURE__ */ FLAG_NAMES.flatMap<ClassId>((flag) => FLAGS[flag].classes)

export const flagsOf = (side: Side): Flag[] => FLAG_NAMES.filter((flag) => FLAGS[flag].side === side)

/** A head is a set of weights. Each flag and each class has one, and the topic's tells investing from other subjects. */
export const TOPIC_HEAD = 0
const HEADS = /* @__PURE__ */ ['topic'].concat(FLAG_NAMES, CLASS_IDS)
export const headOf = (name: Flag | ClassId): number => HEADS.indexOf(name)
