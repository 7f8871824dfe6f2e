import { useLanguage } from '@stockpilot/devtools/ui'
import { defaultStack } from '@stockpilot/hooks/stack'
import { replaceStack } from '../../shared/stack/store'
import { Dialog } from '../../shared/ui/dialog'
import { setBaseline } from '../library/choices'
import { inWorker } from '../run/in-worker'
import type { Stacks } from '../run/use-stacks'
import { FilePicker } from './file-picker'
import { useAction } from './use-action'
import { words } from './words'

export function BaselineDialog({ stacks, onClose }: { stacks: Stacks; onClose(): void }) {
  const language = useLanguage()
  const t = words[language]
  const { act, failure } = useAction(onClose)
  const choices = {
    adopt: () => setBaseline(stacks.candidate),
    standard: () => setBaseline(defaultStack),
    discard: () => replaceStack(stacks.baseline),
  }
  return (
    <Dialog title={t.baselineTitle} onClose={onClose}>
      <p className="muted">{t.baselineMeans}</p>
      {(['adopt', 'standard', 'discard'] as const).map((choice) => (
        <button key={choice} type="button" className="review-choice" onClick={() => act(choices[choice])}>
          <span className="grow">
            <strong>{t.baselines[choice][0]}</strong>{' '}
            <span className="muted small">{t.baselines[choice][1]}</span>
          </span>
        </button>
      ))}
      <FilePicker
        label={t.baselineFile}
        hint={t.baselineFileHint}
        accept=".json"
        onPick={(file) =>
          act(async () => setBaseline(await inWorker((jobs) => jobs.readStack(file, language))))
        }
      />
      {failure}
    </Dialog>
  )
}
