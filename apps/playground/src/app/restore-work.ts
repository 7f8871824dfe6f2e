import { setLanguage } from '@stockpilot/devtools/ui'
import { earlierCodeSchema, shelveReplacedSources, useEarlierCode } from '../build/custom/earlier-code'
import { draftsSchema, useEditing } from '../build/custom/editing'
import { endpointSchema, useConnection } from '../shared/endpoint/connection'
import { savedStackSchema } from '../shared/stack/saved'
import { settingsSchema, useSettings } from '../shared/stack/settings'
import { useStack } from '../shared/stack/store'
import { keepStore } from '../shared/storage/keep-store'
import { preferencesSchema, usePreferences } from './preferences'
import { screenSchema, useScreen } from './screen'

/** Brings back what the user had on their last visit, and keeps it from now on. */
export function restoreWork(): void {
  usePreferences.subscribe(({ language }) => setLanguage(language))
  keepStore(usePreferences, {
    key: 'preferences',
    version: 1,
    schema: preferencesSchema,
    pick: (state) => state,
  })
  keepStore(useScreen, {
    key: 'screen',
    version: 1,
    schema: screenSchema,
    pick: (state) => state,
    shared: false,
  })
  keepStore(useSettings, {
    key: 'settings',
    version: 1,
    schema: settingsSchema,
    pick: (state) => state,
    shared: false,
  })
  keepStore(useEditing, {
    key: 'drafts',
    version: 1,
    schema: draftsSchema,
    pick: ({ drafts }) => ({ drafts }),
  })
  keepStore(useStack, {
    key: 'stack',
    version: 1,
    schema: savedStackSchema,
    pick: ({ layers, sources, past }) => ({ layers, sources, past }),
  })
  keepStore(useEarlierCode, {
    key: 'earlier-code',
    version: 1,
    schema: earlierCodeSchema,
    pick: (state) => state,
  })
  shelveReplacedSources()
  // Not shared: this tab's key must never go to an address that another tab chose.
  keepStore(useConnection, {
    key: 'endpoint',
    version: 1,
    schema: endpointSchema,
    pick: ({ baseURL, modelId }) => ({ baseURL, modelId }),
    shared: false,
  })
}
