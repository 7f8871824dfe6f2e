export { type ChunkingOptions, checkChunking } from './check-chunking.js'
export { chunkings } from './chunkings.js'
