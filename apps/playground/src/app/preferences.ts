import * as v from 'valibot'
import { create } from 'zustand'

/** What is not set follows the browser. */
export const preferencesSchema = v.object({
  language: v.optional(v.picklist(['en', 'zh'])),
  theme: v.optional(v.picklist(['light', 'dark'])),
})

export const usePreferences = create<v.InferOutput<typeof preferencesSchema>>(() => ({}))
