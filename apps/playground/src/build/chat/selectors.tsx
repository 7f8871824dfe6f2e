import { Badge, Button, IconButton, useWords } from '@stockpilot/devtools/ui'
import type { MockBehaviour } from '@stockpilot/hooks/mock'
import { Eraser, MessageSquarePlus, SlidersHorizontal } from 'lucide-react'
import { useId } from 'react'
import { useConnection } from '../../shared/endpoint/connection'
import { useSettings } from '../../shared/stack/settings'
import { useStack } from '../../shared/stack/store'
import { toast } from '../../shared/ui/toast'
import { resetLimits } from '../session/execute'
import { startConversation, useSession } from '../session/store'
import { words } from './words'

const USERS = ['alice', 'bob', 'carol']
const ROLES = ['retail', 'analyst']

interface SelectorProps {
  label: string
  value: string
  options: Record<string, string>
  onChange(value: string): void
}

function Selector({ label, value, options, onChange }: SelectorProps) {
  const id = useId()
  return (
    <span className="selector">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        className="quiet-select"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      >
        {Object.entries(options).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </span>
  )
}

const asOptions = (values: readonly string[]) => Object.fromEntries(values.map((value) => [value, value]))

/** Who asks, and which model answers how. */
export function Selectors({ onModel }: { onModel(): void }) {
  const t = useWords(words)
  const { userId, role, mock } = useSettings()
  const layers = useStack((state) => state.layers)
  const realModel = useConnection(({ active, modelId }) => active && modelId)
  const isBusy = useSession(({ task }) => !!task)
  const reset = () => {
    resetLimits()
    toast(t.limitsReset)
  }
  const named = layers.flatMap(({ roles = [], exceptRoles = [] }) => [...roles, ...exceptRoles])
  return (
    <div className="selectors">
      <Selector
        label={t.user}
        value={userId}
        options={asOptions([...USERS, userId])}
        onChange={(userId) => useSettings.setState({ userId })}
      />
      <Selector
        label={t.role}
        value={role}
        options={asOptions([...ROLES, ...named, role])}
        onChange={(role) => useSettings.setState({ role })}
      />
      {realModel ? (
        <Badge tone="accent">{realModel}</Badge>
      ) : (
        <Selector
          label={t.behaviour}
          value={mock.behaviour}
          options={t.behaviours}
          onChange={(behaviour) =>
            useSettings.setState({ mock: { ...mock, behaviour: behaviour as MockBehaviour } })
          }
        />
      )}
      <IconButton icon={SlidersHorizontal} label={t.modelSettings} onClick={onModel} />
      <span className="restart">
        <Button variant="ghost" icon={Eraser} disabled={isBusy} onClick={reset}>
          {t.resetLimits}
        </Button>
        <Button variant="ghost" icon={MessageSquarePlus} disabled={isBusy} onClick={startConversation}>
          {t.newChat}
        </Button>
      </span>
    </div>
  )
}
