import './options.css'
import { Button, useWords } from '@stockpilot/devtools/ui'
import { optionSchemas } from '@stockpilot/hooks/stack'
import { Code } from 'lucide-react'
import { Fragment, useState } from 'react'
import { isBuiltIn, startingLayer } from '../../shared/stack/catalog'
import { withPrices } from '../../shared/stack/prices'
import { problemWith } from '../../shared/stack/problem'
import { type StackLayer, updateLayer } from '../../shared/stack/store'
import { summaries } from '../../shared/stack/summaries'
import { editSource } from '../custom/editing'
import { fieldsOf, withValue } from './fields'
import { OptionField } from './option-field'
import { TypedField } from './typed-field'
import { useFocusTrip } from './use-focus-trip'
import { words } from './words'

/** A layer's form, drawn from its option schema. Only what the SDK accepts reaches the stack. */
export default function LayerOptions({ layer }: { layer: StackLayer }) {
  const t = useWords(words)
  const summary = useWords(summaries)
  const [resets, setResets] = useState(0)
  const { id, use, options } = layer
  const focusTrip = useFocusTrip(id)
  const apply = (name: string, value: unknown) => {
    // A limit on cost needs prices. They are written into the stack, so that it loads anywhere.
    const changed = withValue(name === 'maxCost' && value ? withPrices(layer).options : options, name, value)
    const problem = problemWith({ ...layer, options: changed })
    if (!problem) updateLayer(id, { options: changed }, name)
    return problem
  }
  const reset = () => {
    updateLayer(id, { options: startingLayer(use).options })
    setResets(resets + 1)
  }
  return (
    <fieldset className="options column" aria-label={id} {...focusTrip}>
      <Fragment key={`${id}/${resets}`}>
        <p className="muted">{isBuiltIn(use) ? summary[use] : t.custom}</p>
        {isBuiltIn(use) &&
          fieldsOf(optionSchemas[use]).map((spec) => (
            <OptionField
              key={spec.name}
              use={use}
              spec={spec}
              value={options?.[spec.name]}
              apply={(value) => apply(spec.name, value)}
            />
          ))}
        <details className="option-group" open={!!(layer.roles ?? layer.exceptRoles) || undefined}>
          <summary>{t.who}</summary>
          {(['roles', 'exceptRoles'] as const).map((name) => (
            <TypedField
              key={name}
              spec={{ name, control: 'lines', fallback: [] }}
              label={t[name]}
              value={layer[name]}
              apply={(value) => void updateLayer(id, { [name]: value }, name)}
            />
          ))}
        </details>
        {isBuiltIn(use) ? (
          <Button onClick={reset}>{t.reset}</Button>
        ) : (
          <Button icon={Code} onClick={() => editSource(use)}>
            {t.editCode}
          </Button>
        )}
      </Fragment>
    </fieldset>
  )
}
