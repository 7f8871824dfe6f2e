/** The guardrail's flags. Its `action` acts on those of the question, and `outputAction` on those of the answer. */
export const flagsBySide = {
  question: ['high_risk_investment_request', 'misconduct_request'],
  answer: ['investment_advice', 'promised_returns'],
} as const
