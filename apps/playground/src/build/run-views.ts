// Loaded when one of their tabs is first opened.
export { EventList, StreamView } from '@stockpilot/devtools/viewer'
