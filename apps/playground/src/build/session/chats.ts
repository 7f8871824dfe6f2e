import { useSettings } from '../../shared/stack/settings'
import { buildReplay, type Run, runIdOf, showRun, useSession } from './store'

/** Each chat holds its runs' events, so there is a limit to how many stay in memory. */
const KEPT_CHATS = 50

export const userOf = (chat: readonly Run[]) => chat[0]?.question?.settings.userId

/** Opens a chat, by default an empty one. The one that is left can be opened again, if anything was typed in it. */
export function openChat(next: Run[] = []): void {
  useSession.setState(({ chat, earlierChats }) => {
    const wasTyped = chat.some(({ question }) => !question?.isDemo)
    const left = [...earlierChats, ...(wasTyped ? [chat] : [])].filter((other) => other !== next)
    return { chat: next, earlierChats: left.slice(-KEPT_CHATS), problem: undefined }
  })
}

/** Opens a chat as its user, with its last turn on the timeline. */
export function showChat(chat: Run[] = []): void {
  const userId = userOf(chat)
  if (userId) useSettings.setState({ userId })
  openChat(chat)
  showRun(chat.at(-1))
}

/** One user's conversation is never continued by another. Each comes back to their own. */
export function switchUser(userId: string): void {
  const { chat, earlierChats } = useSession.getState()
  useSettings.setState({ userId })
  if (userOf(chat) !== userId) showChat(earlierChats.findLast((other) => userOf(other) === userId))
}

/** Opens the chat that has this turn, or else an empty one. */
export function openChatOf(turn: string): void {
  const { chat, earlierChats } = useSession.getState()
  const hasTurn = (runs: Run[]) => runs.some(({ question }) => question?.turn === turn)
  if (!hasTurn(chat)) openChat(earlierChats.find(hasTurn))
}

/** Puts a run in its place in the open chat. The timeline follows it, unless the user has moved on to another. */
export function present(run: Run): void {
  const { chat, shown } = useSession.getState()
  const index = chat.findIndex(({ question }) => question?.turn === run.question?.turn)
  useSession.setState({ chat: index < 0 ? [...chat, run] : chat.with(index, run) })
  if (runIdOf(chat[index]) !== runIdOf(run)) showRun(run, { reveal: true })
  else if (runIdOf(shown) === runIdOf(run)) {
    useSession.setState({ shown: run })
    buildReplay.setState({ recording: run.recording })
  }
}
