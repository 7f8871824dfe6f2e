import { type Agent, textOf } from '@stockpilot/hooks'
import { useEffect, useState } from 'react'

/** For each question that the stack changed, what really left the browser. Read from the agent's events. */
export function useSentQuestions(agent: Agent): ReadonlyMap<string, string> {
  const [sent, setSent] = useState(new Map<string, string>())
  useEffect(() => {
    let typed = ''
    return agent.on((event) => {
      if (event.type !== 'run-start' && event.type !== 'model-start') return
      const messages = event.type === 'run-start' ? event.before : event.before.messages
      const question = messages.findLast(({ role }) => role === 'user')
      const text = question ? textOf(question) : ''
      if (event.type === 'run-start') typed = text
      else if (text !== typed) setSent((sent) => new Map(sent).set(typed, text))
    })
  }, [agent])
  return sent
}
