import { useAgent } from '@stockpilot/hooks/react'
import { useEffect, useRef, useState } from 'react'
import { agent } from './agent.js'
import { Composer } from './composer.js'
import icon from './icon.svg'
import { MessageView, ToolChip } from './message.js'
import { OrderCard } from './order-card.js'
import { loadChat, saveChat } from './saved-chat.js'
import { useSentQuestions } from './use-sent-questions.js'
import { Waiting } from './waiting.js'
import { words } from './words.js'

export function Chat() {
  const [initialMessages] = useState(loadChat)
  const chat = useAgent(agent, { initialMessages })
  const { messages, text, tools, approvals, status, flags, error, send, stop, retry, decide, reset } = chat
  useEffect(() => saveChat(messages), [messages])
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
          {text && <p className="answer">{text}</p>}
          {busy && <Waiting key={text} isAnswering={!!text} />}
          {approvals.map((request) => (
            <OrderCard
              key={request.id}
              request={request}
              onDecide={(decision) => decide(request.id, decision)}
            />
          ))}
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
