import * as v from 'valibot'
import { create } from 'zustand'

export const screenSchema = v.object({ screen: v.picklist(['build', 'review']) })

export const useScreen = create<v.InferOutput<typeof screenSchema>>(() => ({ screen: 'build' }))

export const showBuild = () => useScreen.setState({ screen: 'build' })
