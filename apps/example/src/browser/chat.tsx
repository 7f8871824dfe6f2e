import { useAgent } from '@stockpilot/hooks/react'
import { useRef } from 'react'
import { agent } from './agent.js'
import { Composer } from './composer.js'
import icon from './icon.svg'
import { MessageView, ToolChip } from './message.js'
import { useSentQuestions } from './use-sent-questions.js'
import { words } from './words.js'

export function Chat() {
  const { messages, text, tools, status, flags, error, send, stop, retry, reset } = useAgent(agent)
  const sent = useSentQuestions(agent)
  const busy = status === 'waiting' || status === 'streaming'
  const scroller = useRef<HTMLElement>(null)

  function ask(question: string) {
    // The column is reversed, so 0 is its end.
    scroller.current?.scrollTo({ top: 0 })
    send(question)
  }

  return (
    <>
      <header>
        <img src={icon} alt="" />
        <h1>StockPilot</h1>
        <button type="button" disabled={!messages.length} onClick={() => reset()}>
          {words.newChat}
        </button>
      </header>
      <main ref={scroller}>
        <div role="log" aria-label={words.conversation} aria-busy={busy}>
          {!messages.length && <Welcome onPick={send} />}
          {messages.map((message, index) => (
            <MessageView key={index} message={message} sent={sent} />
          ))}
          {tools.map(({ id, name, status }) => (
            <ToolChip key={id} name={name} status={status} />
          ))}
          {busy && <p className={text ? 'answer' : 'answer waiting'}>{text || words.waiting}</p>}
          {flags.map((flag) => (
            <span key={flag} className="chip flag">
              {words.labels[flag] ?? flag}
            </span>
          ))}
          {error && (
            <p role="alert">
              {error.userMessage}
              {!messages.at(-1)?.refused && (
                <button type="button" onClick={retry}>
                  {words.retry}
                </button>
              )}
            </p>
          )}
        </div>
      </main>
      <Composer busy={busy} onSend={ask} onStop={stop} />
    </>
  )
}

function Welcome({ onPick }: { onPick(question: string): void }) {
  return (
    <section className="welcome">
      <h2>{words.welcome}</h2>
      <p>{words.promise}</p>
      {words.examples.map((question) => (
        <button key={question} type="button" onClick={() => onPick(question)}>
          {question}
        </button>
      ))}
    </section>
  )
}
