import { Badge, IconButton, useWords } from '@stockpilot/devtools/ui'
import type { MockBehaviour } from '@stockpilot/hooks/mock'
import { MessageSquarePlus, SlidersHorizontal } from 'lucide-react'
import { useId } from 'react'
import { useConnection } from '../../shared/endpoint/connection'
import { behaviours } from '../../shared/stack/behaviours'
import { useSettings } from '../../shared/stack/settings'
import { useStack } from '../../shared/stack/store'
import { showChat, switchUser } from '../session/chats'
import { useSession } from '../session/store'
import { words } from './words'

const USERS = ['alice', 'bob', 'carol']
const ROLES = ['retail', 'analyst']

interface SelectorProps {
  label: string
  value: string
  options: Record<string, string>
  disabled?: boolean
  onChange(value: string): void
}

function Selector({ label, value, options, disabled, onChange }: SelectorProps) {
  const id = useId()
  return (
    <span className="selector">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        className="quiet-select"
        value={value}
        disabled={disabled}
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
  const behaviourNames = useWords(behaviours)
  const { userId, role, mock } = useSettings()
  const layers = useStack((state) => state.layers)
  const realModel = useConnection(({ active, modelId }) => active && modelId)
  const isBusy = useSession(({ task }) => !!task)
  const named = layers.flatMap(({ roles = [], exceptRoles = [] }) => [...roles, ...exceptRoles])
  return (
    <div className="selectors">
      <div className="row">
        <Selector
          label={t.user}
          value={userId}
          options={asOptions([...USERS, userId])}
          disabled={isBusy}
          onChange={switchUser}
        />
        <Selector
          label={t.role}
          value={role}
          options={asOptions([...ROLES, ...named, role])}
          onChange={(role) => useSettings.setState({ role })}
        />
        <IconButton icon={MessageSquarePlus} label={t.newChat} disabled={isBusy} onClick={() => showChat()} />
      </div>
      <div className="row">
        {realModel ? (
          <Badge tone="accent">{realModel}</Badge>
        ) : (
          <Selector
            label={t.behaviour}
            value={mock.behaviour}
            options={behaviourNames}
            onChange={(behaviour) =>
              useSettings.setState({ mock: { ...mock, behaviour: behaviour as MockBehaviour } })
            }
          />
        )}
        <IconButton icon={SlidersHorizontal} label={t.modelSettings} onClick={onModel} />
      </div>
    </div>
  )
}
