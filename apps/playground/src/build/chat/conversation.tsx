import { answerText, endBy, newestQuestion } from '@stockpilot/devtools/recording'
import { useWords } from '@stockpilot/devtools/ui'
import { Ending, useUntil } from '@stockpilot/devtools/viewer'
import { History } from 'lucide-react'
import { showChat, userOf } from '../session/chats'
import { type Run, runIdOf, showRun, useSession } from '../session/store'
import { Waiting } from './waiting'
import { words } from './words'

function Turn({ run, number }: { run: Run; number: number }) {
  const t = useWords(words)
  const { recording } = run
  const isShown = useSession(({ shown }) => runIdOf(shown) === runIdOf(run))
  const cursor = useUntil()
  const until = isShown ? cursor : Infinity
  const answer = answerText(recording, until)
  return (
    <li className="turn">
      <div className="turn-question">
        <button
          type="button"
          className="turn-number"
          aria-label={t.turn(number)}
          title={t.turn(number)}
          aria-current={isShown}
          onClick={() => showRun(run)}
        >
          {number}
        </button>
        <p className="prose">{newestQuestion(recording.start?.before)}</p>
      </div>
      {answer && <p className="turn-answer prose">{answer}</p>}
      {endBy(recording, until) && <Ending recording={recording} />}
      {!recording.end && <Waiting run={run} />}
    </li>
  )
}

function EarlierChat({ chat }: { chat: Run[] }) {
  const t = useWords(words)
  const isBusy = useSession(({ task }) => !!task)
  return (
    <li>
      <button
        type="button"
        className="row small"
        title={t.resume}
        disabled={isBusy}
        onClick={() => showChat(chat)}
      >
        <History aria-hidden />
        <span className="visually-hidden">{t.resume}: </span>
        <span className="grow ellipsis">{newestQuestion(chat[0]?.recording.start?.before)}</span>
        <span>{t.chatFacts(userOf(chat) ?? '', chat.length)}</span>
      </button>
    </li>
  )
}

/** The open chat, under a line for each chat that was left. */
export function Conversation() {
  const t = useWords(words)
  const chat = useSession((state) => state.chat)
  const earlierChats = useSession((state) => state.earlierChats)
  return (
    <div className="column">
      {earlierChats.length > 0 && (
        <ul className="earlier-chats" aria-label={t.earlierChats}>
          {earlierChats.map((earlier) => (
            <EarlierChat key={runIdOf(earlier[0])} chat={earlier} />
          ))}
        </ul>
      )}
      {chat.length ? (
        <ol className="column">
          {chat.map((run, index) => (
            <Turn key={runIdOf(run)} run={run} number={index + 1} />
          ))}
        </ol>
      ) : (
        <p className="muted">{t.noTurns}</p>
      )}
    </div>
  )
}
