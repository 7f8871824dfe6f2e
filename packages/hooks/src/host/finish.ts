/** Finish reasons by which providers report a failure: DeepSeek's, Gemini's, Zhipu's and the gateways'. */
const FAILED =
  /^(error|network_error|interrupted|abort(ed)?|insufficient_system_resource|schema_enforcement_failed)$|^MALFORMED_|UNEXPECTED_TOOL_CALL/i

/** Whether a provider's own finish reason means that the answer broke off. Generic clients pass it on unread. */
export const isFailedFinish = (reason: string | null | undefined) => FAILED.test(reason ?? '')
