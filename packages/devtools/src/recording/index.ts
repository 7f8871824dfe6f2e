export { deedsOf, firstDifference } from './difference'
export { isNotable } from './outcome'
export { joinChunks, type Recording, type Span, spansOf, toRecording } from './recording'
export { fieldsOf, listOf, newestQuestion } from './values'
