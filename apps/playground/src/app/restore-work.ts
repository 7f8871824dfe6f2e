import { keepStore } from '../storage/keep-store'
import { preferencesSchema, usePreferences } from './preferences'

/** Brings back what the user had on their last visit, and keeps it from now on. */
export function restoreWork(): void {
  keepStore(usePreferences, {
    key: 'preferences',
    version: 1,
    schema: preferencesSchema,
    pick: (state) => state,
  })
}
