import { create } from 'zustand'

export const useScreen = create<{ screen: 'build' | 'review' }>(() => ({ screen: 'build' }))

export const showBuild = () => useScreen.setState({ screen: 'build' })
